import { siteOf } from "../page/address.js";
import type { Markup } from "../page/markup.js";
import { linkUrl, type Page } from "../page/page.js";
import { pairHash } from "../text/hash.js";
import type { Document } from "./document.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenSink } from "./tokens/token-source.js";

const PATH_LENGTH = 3;
const MAX_ELEMENTS = 5000;
/** Addresses are slow to parse, and this many tell the proportions. */
const MAX_LINKS = 100;

/** How a page is built rather than what it says: tag frequencies, DOM paths and link statistics. */
export const shapeFeaturizer = tokenFeaturizer<object>({ defaults: {}, open: () => ({ extract: extractShape }) });

function extractShape({ page, words }: Document, sink: TokenSink): void {
  addPaths(page.markup, sink);
  addLinkStatistics(page, sink);
  sink.addNamed(`words=${roundedDown(words.count)}+`);
}

/** Each element's tag alone, with its parent's, and with its grandparent's too. */
function addPaths(markup: Markup, sink: TokenSink): void {
  for (let element = 0; element < Math.min(markup.elementCount, MAX_ELEMENTS); element++) {
    let hash = 1;
    for (let above = element, length = 1; above >= 0 && length <= PATH_LENGTH; above = markup.parent(above), length++) {
      hash = pairHash(hash, markup.tagId(above));
      if (sink.add(hash, 1, -1, 0)) sink.name(pathName(markup, element, length));
    }
  }
}

function pathName(markup: Markup, element: number, length: number): string {
  const tags: string[] = [];
  for (let above = element; tags.length < length; above = markup.parent(above)) tags.unshift(markup.tagName(above));
  return tags.join(">");
}

function addLinkStatistics(page: Page, sink: TokenSink): void {
  sink.addNamed(`links=${roundedDown(page.links.length)}+`);
  const stride = Math.ceil(page.links.length / MAX_LINKS);
  const urls = page.links.flatMap((link, at) => (at % stride === 0 ? (linkUrl(page, link) ?? []) : []));
  if (urls.length === 0) return;
  const site = siteOf(page.url);
  const leaving = urls.filter((url) => siteOf(url) !== site).length;
  const depths = urls.reduce((sum, url) => sum + url.pathname.split("/").filter(Boolean).length, 0);
  sink.addNamed(`links-leaving=${25 * Math.round((4 * leaving) / urls.length)}%`);
  sink.addNamed(`link-depth=${Math.round(depths / urls.length)}`);
}

/** To a power of two. */
function roundedDown(count: number): number {
  return count === 0 ? 0 : 2 ** Math.floor(Math.log2(count));
}
