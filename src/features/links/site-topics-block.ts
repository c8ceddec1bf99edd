import type { Document } from "../document.js";
import { tokenBlock } from "../tokens/token-block.js";
import type { TokenSink } from "../tokens/token-source.js";

/** Added to a site's size, so that a few pages say little. */
const IMAGINED_PAGES = 10;

/** Each topic's share of the site's other pages: a prior that follows the site, where training had another mix. */
export const siteTopicsBlock = tokenBlock<object>({
  defaults: { weighting: "counts", minPages: 1 },
  open: () => ({ extract: extractShares }),
});

function extractShares({ siteTopics = [] }: Document, sink: TokenSink): void {
  const total = siteTopics.reduce((sum, { pages }) => sum + pages, IMAGINED_PAGES);
  for (const { topic, pages } of siteTopics) sink.addNamed(topic, pages / total);
}
