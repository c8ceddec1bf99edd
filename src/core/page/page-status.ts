import type { Status } from "../result.js";
import { declaresAdult } from "./declares-adult.js";
import type { Page } from "./page.js";
import type { PageWords } from "./page-words.js";
import { countOwnWords, countTellingWords } from "./status/count-words.js";
import { hasPersonalForm, hasScript } from "./status/markup-signs.js";
import { PLENTY_OF_WORDS, standInStatus } from "./status/stand-in-status.js";

/** Different words that an HTML page needs. */
const LEAST_WORDS = 3;
/** Different words that suffice where a script or a consent dialog holds back the rest. */
const ENOUGH_WORDS = 6;
/** Plain text of fewer words may be a search query, and "page not found" is then its subject. */
const LONGEST_QUERY = 15;
/** Characters of a consent dialog that make a wall of it, where the page has nothing else. */
const CONSENT_WALL = 100;

/** Whether there is anything to classify, and if not, why. */
export function pageStatus(page: Page, words: PageWords): Status {
  const ownWords = countOwnWords(page, words, PLENTY_OF_WORDS);
  if (ownWords >= PLENTY_OF_WORDS) return "ok";
  if (page.markup.elementCount === 0 && ownWords < LONGEST_QUERY) {
    const { count, hasNotice } = countTellingWords(page, words, 1);
    return count > 0 || hasNotice ? "ok" : "empty";
  }
  const status = standInStatus(page, words, ownWords) ?? sparseStatus(page, words, ownWords);
  // An age gate hides the content, but has told what it is.
  return status === "ok" || status === "parked" || status === "error-page" || !declaresAdult(page) ? status : "ok";
}

/** Whether a page has no text of its own until a script runs, so that only its metadata tells of it. */
export function isScriptShell(page: Page, words: PageWords): boolean {
  const { markup } = page;
  return countOwnWords(page, words, LEAST_WORDS) < LEAST_WORDS && hasScript(markup) && !hasPersonalForm(markup);
}

function sparseStatus(page: Page, words: PageWords, ownWords: number): Status {
  if (page.markup.elementCount === 0) return "ok";
  if (ownWords < LEAST_WORDS && !page.metadata.description && isConsentWall(page)) return "blocked";
  const { count, hasNotice } = countTellingWords(page, words, ENOUGH_WORDS);
  if (count >= ENOUGH_WORDS || hasPersonalForm(page.markup)) return "ok";
  if (hasScript(page.markup) && (hasNotice || ownWords < LEAST_WORDS)) return "needs-rendering";
  // Without a script, a few words on JavaScript are a subject and no notice.
  return count >= LEAST_WORDS || (hasNotice && ownWords >= LEAST_WORDS && !page.metadata.refresh) ? "ok" : "empty";
}

function isConsentWall({ blocks }: Page): boolean {
  let [consent, other] = [0, 0];
  for (const { role, start, end } of blocks) {
    if (role === "consent") consent += end - start;
    else if (role !== "hidden") other += end - start;
  }
  return consent >= CONSENT_WALL && other < CONSENT_WALL;
}
