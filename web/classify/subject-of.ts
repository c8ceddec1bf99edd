import type { Subject } from "../api/api.js";
import { withQuery } from "../api/with-query.js";
import { webUrl } from "../text/addresses.js";

const MARKUP = /^<[a-z!?]|<\/[a-z][a-z\d]*>/i;
/** Longer text would make a link that servers and mail programs cut. */
const LINKED_CHARACTERS = 600;

export type Typed = Exclude<Subject, File>;

/** Tells an address, HTML and plain text apart. */
export function subjectOf(typed: string): Typed {
  const text = typed.trim();
  if (!/\s/.test(text) && webUrl(text)) return { url: text };
  return MARKUP.test(text) ? { html: text } : { text };
}

/** The app's address for a subject, where it fits into one. */
export function linkOf(subject: Subject): string | undefined {
  if (subject instanceof File || "html" in subject) return undefined;
  return "url" in subject || subject.text.length <= LINKED_CHARACTERS ? withQuery("/classify", subject) : undefined;
}
