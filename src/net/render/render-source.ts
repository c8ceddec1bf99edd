import type { Fetched } from "../fetch-outcome.js";
import type { Fetcher } from "../fetcher.js";

/** A page in hand. The browser is given it as it is, and never fetches it again. */
export interface RenderSource {
  readonly url?: string;
  readonly html: string | Uint8Array;
  readonly contentType?: string;
  /** For a page that was just fetched. Without it, the page is shown with the network off. */
  readonly network?: { readonly fetcher: Fetcher; readonly from: Pick<Fetched, "isPrivate" | "headers"> };
}
