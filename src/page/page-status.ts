import type { Status } from "../result.js";
import { NUMBER } from "../text/word-list.js";
import { type Page, SECTIONS } from "./page.js";
import type { PageWords } from "./page-words.js";

const URL_SECTION = SECTIONS.indexOf("url");
/** Words that an HTML page needs; plain text may be as short as a search query. */
const LEAST_WORDS = 3;

/** Whether there is anything to classify. */
export function pageStatus(page: Page, words: PageWords): Status {
  const needed = page.markup.elementCount > 0 ? LEAST_WORDS : 1;
  let found = 0;
  for (let word = 0; word < words.count && found < needed; word++) {
    if (words.sections[word] !== URL_SECTION && words.forms[word] !== NUMBER) found++;
  }
  return found < needed ? "empty" : "ok";
}
