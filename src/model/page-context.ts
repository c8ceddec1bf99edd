import type { Surroundings } from "../features/links/surroundings.js";
import type { Layout } from "../page/layout.js";

/** What others found out about a page, and how much of it to read. */
export interface PageContext extends Surroundings {
  /** The Content-Type header, for its charset. */
  contentType?: string;
  /** A code of 400 or more settles the status, whatever the page says. */
  httpStatus?: number;
  /** The page is cut here, with the warning `truncated`; 10 MB by default. */
  maxBytes?: number;
  /** The page as a browser showed it, which is then read in place of the row's `html`. */
  layout?: Layout;
}
