import type { Document } from "../features/document.js";
import type { Knowledge } from "../features/knowledge/knowledge.js";

/** Whether the word table can read a text: `nonsense` is in no language at all. */
export type Coverage = "read" | "other-language" | "nonsense";

/** Short runs of random letters are often some language's word, so even nonsense is partly known. */
const LEAST_KNOWN_SHARE = 0.5;

export function coverageOf(knowledge: Knowledge, document: Document): Coverage {
  const { language } = document;
  const { pieces, state } = knowledge;
  const { languages } = state.pieces ?? state;
  if (language === undefined ? document.hasUnnamedLanguage : !languages.includes(language)) return "other-language";
  const { present, knownShare } = knowledge.notionsOf(document);
  const needed = (language === undefined ? 1 : 0.5) * LEAST_KNOWN_SHARE;
  const isRead = pieces
    ? knownShare >= needed || pieces.counter.knownShare(document.words) >= LEAST_KNOWN_SHARE
    : knownShare >= needed && present.length > 0;
  return isRead ? "read" : "nonsense";
}
