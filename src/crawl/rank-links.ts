import { UsageError, WebtaxonError } from "../core/errors.js";
import { classifierOf } from "../core/model/classifier.js";
import type { Model } from "../core/model/model.js";
import { parseAddress } from "../core/page/address.js";
import { identityOf } from "../core/result.js";
import { Taxonomy } from "../directory/taxonomy.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import { contextOf, PageLoader } from "../pipeline/page-loader.js";
import type { Item } from "../sources/source.js";
import { aimOfExamples, checkAim, type ExamplePage } from "./find-aim.js";
import { CRAWL_LIMITS } from "./limits.js";
import { linkScore } from "./score-links.js";
import { surveyPage } from "./survey-page.js";

interface RankLinksOptions {
  model: Model;
  /** Give these or `like`. */
  topics?: readonly string[];
  like?: readonly ExamplePage[];
  fetch?: FetcherOptions;
  log?: (message: string) => void;
}

export interface RankedLink {
  url: string;
  text: string;
  /** From 0 to 1. It orders links, and is no probability. */
  score: number;
  nofollow?: true;
}

/** A page's links, the most promising for a topic first. None of them is fetched. */
export async function rankLinks(item: Item, options: RankLinksOptions): Promise<RankedLink[]> {
  const { topics = [], like = [], log } = options;
  checkAim(topics, like);
  const model = classifierOf(options.model);
  const taxonomy = Taxonomy.of(model.labels, (id) => model.catalogue.nameOf(id, undefined));
  const aim =
    like.length > 0 ? await aimOfExamples(model, like, options) : { topics: topics.map((id) => taxonomy.resolve(id)) };
  const loader = new PageLoader({ fetch: options.fetch });
  const loaded = await loader.load(item).finally(() => loader.close());
  const { row, failure } = loaded;
  const { id, url: name = id } = identityOf(item.row);
  if (failure) {
    const remedy = "Give an address or an HTML file.";
    throw new WebtaxonError(failure.code, `${name} cannot be read. ${failure.message}`, { value: name, remedy });
  }
  if (row.url && !parseAddress(row.url)) {
    throw new UsageError("invalid-url", `${name} is not a web address.`, { value: name, remedy: "Give a URL." });
  }
  const { document, whole: page = document.page } = model.reader.read(row, contextOf(loaded), true);
  if (!row.url && !page.metadata.base) log?.("The page has no address, so relative links are left out: give --url.");
  const { linksPerPage } = CRAWL_LIMITS;
  if (page.links.length > linksPerPage) log?.(`Of ${page.links.length} links, only ${linksPerPage} are read.`);
  const { links, relevance } = surveyPage({ model, document, whole: page }, aim);
  return links
    .map((link) => ({ link, score: linkScore(link, relevance) }))
    .sort((a, b) => b.score - a.score)
    .map(({ link: { url, text, nofollow }, score }) => ({
      url,
      text,
      score: Math.round(score * 1000) / 1000,
      ...(nofollow && { nofollow }),
    }));
}
