import type { Result, Status } from "../core/result.js";
import { withoutRepeats } from "../core/text/fold.js";

const SHOWN_WORDS = 5;

const STATUS_REASONS: Record<Exclude<Status, "ok">, string> = {
  unsure: "The text was read, but no topic is likely enough.",
  empty: "There is too little text to tell.",
  "needs-rendering": "A script fills the page in, so its HTML has no text.",
  blocked: "The site shows a wall instead of the page.",
  parked: "It is a domain for sale, a placeholder or a server's default page.",
  "error-page": "The site answered with an error page.",
  failed: "The page could not be fetched or read.",
};

/** Why a page has no topic, as a sentence. Undefined where its status is `ok`. */
export function problemOf({ status, error }: Pick<Result, "status" | "error">): string | undefined {
  return status === "ok" ? undefined : (error?.message ?? STATUS_REASONS[status]);
}

/** What went wrong, or else what decided the topic, where the result tells. */
export function reasonOf(result: Result): string | undefined {
  if (result.status !== "ok") return problemOf(result);
  if (result.corrected) return "A correction gave it this topic.";
  const evidence = result.evidence?.filter(({ topic }) => topic === result.topics[0]?.id) ?? [];
  const words = withoutRepeats(evidence.map(({ text }) => text)).slice(0, SHOWN_WORDS);
  return words.length > 0 ? `Because of: ${words.join(", ")}.` : undefined;
}
