import type { Result } from "../api/types.js";

/** What a status other than `ok` means to the reader. */
const STATUS_ADVICE: ReadonlyMap<string, string> = new Map([
  ["unsure", "The text was read, but no topic is likely enough."],
  ["empty", "There is too little text to tell."],
  ["needs-rendering", "A script fills this page in. Save it from your browser and drop the file here."],
  ["blocked", "The site shows a wall instead of the page. If you can open it, save it and drop the file here."],
  ["parked", "This is a domain for sale, a placeholder or a server's default page."],
  ["error-page", "The site answered with an error page."],
  ["failed", "The page could not be fetched or read."],
]);

/** What only the person who starts the server can change. */
export function serverAdviceFor(code: string | undefined): string | undefined {
  return code === "private-address" ? "To fetch private addresses, start the server with --allow-private." : undefined;
}

export function adviceFor({ status, error }: Result): string | undefined {
  return serverAdviceFor(error?.code) ?? STATUS_ADVICE.get(status);
}

export const WARNINGS: ReadonlyMap<string, string> = new Map([
  ["truncated", "The page was cut at the size limit."],
  ["unsupported-language", "The model does not know this language, so trust the topic less."],
  ["spam", "The page is stuffed with keywords."],
]);
