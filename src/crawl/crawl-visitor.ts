import { setImmediate as nextTurn } from "node:timers/promises";
import type { Model } from "../core/model/model.js";
import { siteOf } from "../core/page/address.js";
import { keyHash } from "../directory/page-place.js";
import { PAGE_RECORD } from "../directory/page-record.js";
import type { FetcherOptions, PageRequest } from "../net/fetch-options.js";
import type { Fetcher } from "../net/fetcher.js";
import { STORED_ANSWER } from "../pipeline/page-store.js";
import type { TaskRunner } from "../pipeline/page-task.js";
import { type ItemPipeline, openPipeline } from "../pipeline/pipeline.js";
import type { Aim } from "./aim.js";
import type { CrawlTarget, Findings, PageFindings, SitemapFindings } from "./findings.js";
import { CRAWL_LIMITS } from "./limits.js";
import { readSitemap } from "./read-sitemap.js";
import { robotsDirectives } from "./robots-directives.js";
import { type ScoredLink, scoreAddress } from "./score-links.js";
import { surveyFor } from "./survey-page.js";
import { textScorer } from "./text-scorer.js";

export interface VisitorOptions {
  model: Model;
  /** Threads that run the model already, in place of `threads` new ones. */
  runner?: TaskRunner;
  threads?: number;
  aim: Aim;
  fetch: FetcherOptions;
}

/** A sitemap's addresses are scored on this thread, this many at a time. */
const ADDRESSES_PER_TURN = 50;

/** The half of a crawl that fetches and classifies. It needs no database, so it also runs on a queue's workers. */
export class CrawlVisitor {
  readonly #pipeline: ItemPipeline;
  readonly #fetcher: Fetcher;
  readonly #aim: Aim;

  static async open({ model, runner, threads, aim, fetch }: VisitorOptions): Promise<CrawlVisitor> {
    const pipeline = await openPipeline({ model, threads, fetch, ...STORED_ANSWER }, { runner });
    return new CrawlVisitor(pipeline, await pipeline.loader.fetcher(), aim);
  }

  private constructor(pipeline: ItemPipeline, fetcher: Fetcher, aim: Aim) {
    this.#pipeline = pipeline;
    this.#fetcher = fetcher;
    this.#aim = aim;
  }

  visit({ url, host, kind, source }: CrawlTarget): Promise<Findings> {
    const request = source === "typed" ? {} : { from: { isPrivate: source === "private" } };
    if (kind === "page") return this.#visitPage(url, request);
    return kind === "site" ? this.#findSitemaps(url, request) : this.#readSitemap(url, host, request);
  }

  /** Visits under way reject. */
  close(): Promise<void> {
    return this.#pipeline.close();
  }

  async #visitPage(url: string, request: PageRequest): Promise<PageFindings> {
    const extract = { record: PAGE_RECORD, survey: surveyFor(this.#aim) };
    const {
      result,
      record,
      survey,
      fetched,
      provenance = {},
    } = await this.#pipeline.visit({ row: { url } }, { request, extract });
    const robots = [survey?.robots, fetched?.headers["x-robots-tag"]].flatMap((value) => value ?? []);
    const directives = robotsDirectives(robots, this.#fetcher.settings.userAgent);
    // A print version is often marked noindex, and must not make the page itself a duplicate.
    if (survey && directives.noindex) survey.print = keyHash(`noindex ${survey.print}`);
    return { result, record, survey, provenance, isPrivate: fetched?.isPrivate ?? false, ...directives };
  }

  async #findSitemaps(origin: string, request: PageRequest): Promise<SitemapFindings> {
    const named = this.#fetcher.settings.robots ? await this.#fetcher.sitemaps(origin, request) : [];
    const sitemaps = named.length > 0 ? named.slice(0, CRAWL_LIMITS.sitemapsPerList) : [`${origin}/sitemap.xml`];
    return { links: [], sitemaps, isPrivate: request.from?.isPrivate ?? false };
  }

  async #readSitemap(url: string, host: string, request: PageRequest): Promise<SitemapFindings> {
    const file = await this.#fetcher.fetchResource(url, { ...request, maxBytes: CRAWL_LIMITS.sitemapBytes });
    if (!file.ok || file.httpStatus >= 300) return { links: [], sitemaps: [], isPrivate: false };
    const { isPrivate } = file;
    const { isIndex, urls } = await readSitemap(file.bytes);
    if (isIndex) return { links: [], sitemaps: urls.slice(0, CRAWL_LIMITS.sitemapsPerList).map(String), isPrivate };
    const score = textScorer(this.#pipeline.model, this.#aim, undefined);
    const site = siteOf(`http://${host}`);
    const links: ScoredLink[] = [];
    for (const [at, address] of urls.entries()) {
      if (at % ADDRESSES_PER_TURN === 0) await nextTurn();
      // A sitemap speaks only for the site that named it.
      if (siteOf(address) !== site) continue;
      links.push(scoreAddress(address, links.length < CRAWL_LIMITS.scoredSitemapUrls ? score : () => 0));
    }
    return { links, sitemaps: [], isPrivate };
  }
}
