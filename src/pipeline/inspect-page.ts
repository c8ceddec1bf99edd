import { loadBlockClassifier } from "../core/annotate/load-block-classifier.js";
import { pageRegions, type Region } from "../core/annotate/page-regions.js";
import { UsageError, WebtaxonError } from "../core/errors.js";
import { embeddedBlockClassifier } from "../core/features/block-terms-block.js";
import type { Classifier } from "../core/model/classifier.js";
import type { Layout } from "../core/page/layout.js";
import { readPage } from "../core/page/read-page.js";
import { type Failure, identityOf, type Result, type Topic } from "../core/result.js";
import { needsFetching } from "../core/row.js";
import { splitWords } from "../core/text/word-list.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import { Fetcher } from "../net/fetcher.js";
import type { Outline } from "../net/render/outline-script.js";
import type { RenderOptions, RenderSource } from "../net/render/render-options.js";
import { Renderer } from "../net/render/renderer.js";
import { openSources } from "../sources/open-sources.js";
import type { SourceItem } from "../sources/source.js";

interface InspectPageOptions {
  model: Classifier;
  fetch?: FetcherOptions;
  render?: RenderOptions;
  /** Whether to take one; the page is then rendered. */
  screenshot?: boolean;
}

/** A region of a page, with the topics that its text alone would get. */
export type InspectedBlock = Region & { words: number; topics: Topic[] };

export interface PageInspection {
  result: Result;
  blocks: InspectedBlock[];
  /** A PNG. */
  screenshot?: Uint8Array;
}

/** The topic of fewer words would be a guess. */
const LEAST_WORDS = 5;
const COLOURS = new Map<Region["class"], string>([
  ["main", "#007a4d"],
  ["header", "#0063b1"],
  ["menu", "#7b3fb3"],
  ["links", "#b35900"],
  ["advertisement", "#c4122f"],
  ["footer", "#555555"],
]);

/** How a model sees one page, given by its address or as a file. */
export async function inspectPage(input: string, options: InspectPageOptions): Promise<PageInspection> {
  const { model, screenshot, render = screenshot ? {} : undefined } = options;
  const fetcher = new Fetcher(options.fetch);
  const renderer = render && new Renderer(render);
  try {
    const given = await onlyItem(input);
    const { item, network } = await withPage(given, fetcher);
    const { row, contentType, httpStatus } = item;
    const classifier = await loadBlockClassifier(embeddedBlockClassifier(model.parts.content.topics.features));
    const blocksOf = (layout: Layout | undefined): InspectedBlock[] => {
      const page = readPage(layout ? { ...row, html: layout.html } : row, { contentType });
      const regions = pageRegions(page, layout, classifier.classify({ page, layout }));
      return regions.map((region) => withTopics(region, model));
    };
    if (render && !row.html) throw notHtml(input);
    const outliner = screenshot ? (layout: Layout): Outline[] => outlinesOf(blocksOf(layout)) : undefined;
    const shown = await renderer?.render({ url: row.url, html: row.html!, contentType, network }, outliner);
    if (shown && !shown.ok) throw unseen(input, shown.error, "Inspect it without --render and --screenshot.");
    const url = shown?.forwardedTo?.finalUrl ?? row.url;
    const result = model.classify({ ...row, url }, { contentType, httpStatus, layout: shown?.layout });
    if (shown && !shown.isComplete) result.warnings.push("render-incomplete");
    const origin = { ...identityOf(given.row), ...(network && { finalUrl: url }) };
    return {
      result: { ...origin, ...result, ...origin },
      blocks: blocksOf(shown?.layout),
      screenshot: shown?.screenshot,
    };
  } finally {
    await Promise.all([renderer?.close(), fetcher.close()]);
  }
}

async function onlyItem(input: string): Promise<SourceItem> {
  const items: SourceItem[] = [];
  for await (const item of await openSources([input])) if (items.push(item) > 1) break;
  if (items.length !== 1) {
    throw new UsageError("not-one-page", `${input} holds ${items.length === 0 ? "no page" : "several pages"}.`, {
      value: input,
      remedy: "Give inspect one address or one HTML file. For many pages, use classify.",
    });
  }
  if (items[0]!.failure) throw unseen(input, items[0]!.failure, "Give an address, an HTML file or a model file.");
  return items[0]!;
}

async function withPage(
  item: SourceItem,
  fetcher: Fetcher,
): Promise<{ item: SourceItem; network?: RenderSource["network"] }> {
  if (!needsFetching(item.row)) return { item };
  const page = await fetcher.fetchPage(item.row.url);
  if (!page.ok) throw unseen(item.row.url, page.error, "Check the address, or save the page and inspect the file.");
  const { finalUrl, bytes, contentType, httpStatus } = page;
  return { item: { row: { url: finalUrl, html: bytes }, contentType, httpStatus }, network: { fetcher, from: page } };
}

function withTopics(region: Region, model: Classifier): InspectedBlock {
  const words = splitWords(region.text).length;
  const hasTopic = words >= LEAST_WORDS && COLOURS.has(region.class);
  return { ...region, words, topics: hasTopic ? model.classify({ text: region.text }).topics : [] };
}

/** Numbered as the blocks are listed. */
function outlinesOf(blocks: readonly InspectedBlock[]): Outline[] {
  return blocks.flatMap(({ class: name, appearance, topics: [topic] }, index) => {
    const colour = COLOURS.get(name);
    if (!appearance || !colour) return [];
    const { x, y, width, height } = appearance;
    return [{ x, y, width, height, colour, caption: `${index + 1} ${name}${topic ? `: ${topic.name}` : ""}` }];
  });
}

function unseen(input: string, { code, message }: Failure, remedy: string): WebtaxonError {
  return new WebtaxonError(code, `${input} cannot be shown. ${message}`, { value: input, remedy });
}

function notHtml(input: string): UsageError {
  return new UsageError("not-html", `${input} has no HTML to render.`, {
    value: input,
    remedy: "Leave out --render and --screenshot.",
  });
}
