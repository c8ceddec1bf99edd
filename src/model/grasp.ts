import type { Document } from "../features/document.js";
import type { Knowledge } from "../features/knowledge/knowledge.js";

/** How well the word table can read a page. */
interface Grasp {
  /** Its words are of no language, or none of them has a subject: any topic would be a guess. */
  readonly isNonsense: boolean;
  readonly isUnsupported: boolean;
  /** Multiplies the scores, which were calibrated on pages that the table reads well. */
  readonly trust: number;
}

export const FULL_GRASP: Grasp = { isNonsense: false, isUnsupported: false, trust: 1 };

/** Short runs of random letters are often some language's word, so even nonsense is partly known. */
const LEAST_KNOWN_SHARE = 0.5;
const LEAST_TRUST = 0.1;
const MOST_TRUST = 0.75;

export function graspOf(knowledge: Knowledge, document: Document): Grasp {
  const { language } = document;
  const { present, knownShare } = knowledge.notionsOf(document);
  if (language !== undefined && !knowledge.state.languages.includes(language)) {
    return { isNonsense: false, isUnsupported: true, trust: Math.max(LEAST_TRUST, MOST_TRUST * knownShare) };
  }
  const isNonsense = present.length === 0 || knownShare < (language === undefined ? 1 : 0.5) * LEAST_KNOWN_SHARE;
  return isNonsense ? { ...FULL_GRASP, isNonsense } : FULL_GRASP;
}
