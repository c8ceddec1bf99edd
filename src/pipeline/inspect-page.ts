import type { BlockClassifier } from "../core/annotate/block-classifier.js";
import { loadBlockClassifier } from "../core/annotate/load-block-classifier.js";
import { pageRegions, type Region } from "../core/annotate/page-regions.js";
import { UsageError, WebtaxonError } from "../core/errors.js";
import { embeddedBlockClassifier } from "../core/features/block-terms-featurizer.js";
import type { Classifier } from "../core/model/classifier.js";
import type { Layout } from "../core/page/layout.js";
import type { Page } from "../core/page/page.js";
import { readPage } from "../core/page/read-page.js";
import { type Failure, httpFailure, type Result, type Topic } from "../core/result.js";
import { splitWords } from "../core/text/word-list.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import type { Outline } from "../net/render/outline-script.js";
import type { RenderOptions } from "../net/render/render-options.js";
import { openSources } from "../sources/open-sources.js";
import type { Item } from "../sources/source.js";
import type { Extractor, ScoredPage } from "./page-task.js";
import { openPipeline } from "./pipeline.js";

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
  const pipeline = await openPipeline({ model, fetch: options.fetch, render, threads: 1 }, {});
  try {
    const fetched = await pipeline.loader.get(await onlyItem(input));
    if (fetched.failure)
      throw unseen(input, fetched.failure, "Check the address, or save the page and inspect the file.");
    if (render && !fetched.row.html) throw notHtml(input);
    const classifier = await blockClassifierOf(model);
    const outliner = (layout: Layout): Outline[] =>
      outlinesOf(blocksOf(model, classifier, readPage({ ...fetched.row, html: layout.html }), layout));
    const page = await pipeline.loader.render(fetched, screenshot ? outliner : undefined);
    const problem = page.renderFailure ?? (screenshot && !page.layout && httpFailure(page.httpStatus ?? 200)?.error);
    if (problem) throw unseen(input, problem, "Inspect it without --render and --screenshot.");
    const { result, blocks = [] } = await pipeline.visit(page, { extract: { blocks: BLOCKS } });
    return { result, blocks, screenshot: page.screenshot };
  } finally {
    await pipeline.close();
  }
}

const BLOCKS: Extractor<InspectedBlock[]> = {
  file: "dist/pipeline/inspect-page.js",
  extract: inspectedBlocks,
  readsWhole: true,
};

export async function inspectedBlocks({ model, whole, context }: ScoredPage): Promise<InspectedBlock[]> {
  return blocksOf(model, await blockClassifierOf(model), whole, context.layout);
}

function blockClassifierOf({ parts }: Classifier): Promise<BlockClassifier> {
  return loadBlockClassifier(embeddedBlockClassifier(parts.content.topics.features));
}

function blocksOf(
  model: Classifier,
  classifier: BlockClassifier,
  page: Page,
  layout: Layout | undefined,
): InspectedBlock[] {
  return pageRegions(page, layout, classifier.classify({ page, layout })).map((region) => withTopics(region, model));
}

async function onlyItem(input: string): Promise<Item> {
  const items: Item[] = [];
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
