import type { Subject } from "../api/api.js";
import { withQuery } from "../api/with-query.js";
import { isFileName, type PastedAddresses, pastedAddresses } from "./pasted-addresses.js";

const MARKUP = /^<[a-z!?]|<\/[a-z][a-z\d]*>/i;
const BRACKETED_ADDRESS = /^<(?:https?:\/\/|[\w-]+\.)[^\s>]+>/i;
/** Longer text would make a link that servers and mail programs cut. */
const LINKED_CHARACTERS = 600;

export type Typed = Exclude<Subject, File> | PastedAddresses;
export type Question = Typed | File;

/** Tells addresses, HTML and plain text apart. What reads as addresses may be text too: the likelier comes first. */
export function readingsOf(typed: string): Typed[] {
  const text = typed.trim();
  if (MARKUP.test(text) && !BRACKETED_ADDRESS.test(text)) return [{ html: text }];
  const pasted = pastedAddresses(text);
  if (!pasted) return [{ text }];
  const addresses = pasted.urls.length > 1 ? pasted : { url: pasted.urls[0]! };
  return pasted.urls.every(isFileName) ? [{ text }, addresses] : [addresses, { text }];
}

/** The app's address for a question, where it fits into one. */
export function linkOf(question: Question, model?: number): string | undefined {
  if (question instanceof File || "html" in question) return undefined;
  if ("url" in question) return withQuery("/classify", { ...question, model });
  const query = "text" in question ? question : { url: question.urls };
  return Object.values(query).join().length <= LINKED_CHARACTERS
    ? withQuery("/classify", { ...query, model })
    : undefined;
}

/** The reverse of `linkOf`. */
export function questionOf(query: URLSearchParams): Typed | undefined {
  const [urls, text] = [query.getAll("url").filter(Boolean), query.get("text")];
  if (urls.length > 0) return urls.length > 1 ? { urls, skipped: 0 } : { url: urls[0]! };
  return text ? { text } : undefined;
}
