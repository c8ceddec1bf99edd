import type { Layout } from "../page/layout.js";
import type { Page } from "../page/page.js";
import type { PageWords } from "../page/page-words.js";
import type { Surroundings } from "./links/surroundings.js";

/** A page as features see it, the same in training and in prediction. */
export interface Document extends Readonly<Surroundings> {
  readonly page: Page;
  readonly words: PageWords;
  /** An ISO 639-1 code, where the page has enough words to tell. */
  readonly language: string | undefined;
  /** Whether the text is prose in none of the languages that the model can name. */
  readonly hasUnnamedLanguage?: boolean;
  /** Where the page was rendered; `page` is then read from its `html`. */
  readonly layout?: Layout;
}
