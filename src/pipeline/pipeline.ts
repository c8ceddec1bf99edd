import { setTimeout as sleep } from "node:timers/promises";
import { hasCredentials, withoutCredentials } from "../core/credentials.js";
import type { Surroundings } from "../core/features/links/surroundings.js";
import type { PageCard } from "../core/model/links/page-card.js";
import { parseAddress } from "../core/page/address.js";
import { failedResult, identityOf, NOT_FETCHED, type Result } from "../core/result.js";
import { type InputRow, needsFetching } from "../core/row.js";
import type { FetcherOptions, PageRequest } from "../net/fetch-options.js";
import type { Fetched } from "../net/fetch-outcome.js";
import type { Fetcher } from "../net/fetcher.js";
import type { RenderOptions } from "../net/render/render-options.js";
import { BATCH_LIMITS } from "../runs/limits.js";
import type { SourceItem } from "../sources/source.js";
import { type Preview, type PreviewedItem, readsNeighbours } from "./first-pass.js";
import { ItemRenderer, type RenderedItem } from "./item-renderer.js";
import { RUN_LIMITS } from "./limits.js";
import type { Provenance } from "./page-loader.js";
import { type PageStore, STORED_ANSWER, storeOutcome } from "./page-store.js";
import type { PageOutcome, PageTask } from "./page-task.js";
import { LABELS_PER_PAGE, siteVerdict } from "./site-verdict.js";
import type { PageRunner } from "./task-runner.js";

/** What a caller asks of each result. Plain data, the same on every thread and machine of a run. */
export interface ResultSettings {
  /** Add runners-up until there are this many topics. */
  top?: number;
  /** The least probability of the best root, from 0 to 1; below it the status is `unsure`. 0 always answers. */
  minScore?: number;
  /** Add the words that decided. */
  explain?: boolean;
  /** Add each topic's IAB ids. */
  iab?: boolean;
  /** The language of the topics' names. */
  names?: string;
  /** The size at which a page is cut. */
  maxBytes?: number;
  /** Judge an address by its site's front page and a few inner pages. */
  site?: boolean;
  /** Run each page's scripts in Chromium, and read what a visitor would see. */
  render?: boolean | RenderOptions;
}

/** Picks the settings from a larger set of options. */
export function resultSettings(options: ResultSettings): ResultSettings {
  const { top, minScore, explain, iab, names, maxBytes, site, render } = options;
  const settings = { top, explain, iab, names, maxBytes, site, render };
  const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
  return minScore === undefined ? given : { ...given, minScore };
}

export interface PipelineOptions {
  modelName: string;
  pages: PageRunner;
  settings: ResultSettings;
  /** Or a fetcher that many short-lived pipelines share; closing one of them would close it. `false` never fetches. */
  fetch: FetcherOptions | Fetcher | false;
  /** Keeps every page, and lays corrections over the results. */
  store?: PageStore;
}

/** What came of one page; `fetched` is what its links are followed from. */
type Visit = PageOutcome & { fetched?: Pick<Fetched, "isPrivate" | "headers">; provenance: Provenance };

type Wanted = Pick<PageTask, "extract"> & { top?: number; preview?: Preview };

/** The way from an input row to its result: get the page, then classify it. Call it for many rows at once. */
export class RowPipeline {
  readonly #options: PipelineOptions;
  /** Loaded by the first row that needs it. */
  #fetcher: Promise<Fetcher> | undefined;
  readonly #renderer: ItemRenderer | undefined;
  readonly #open = new Set<Promise<Result>>();
  #stopped = false;

  constructor(options: PipelineOptions) {
    this.#options = options;
    const { render, maxBytes } = options.settings;
    this.#renderer = render ? new ItemRenderer(render, maxBytes) : undefined;
  }

  /** Rejects only when the network is down, the store or the browser has failed, or the pipeline has been stopped. */
  async classify(item: PreviewedItem): Promise<Result> {
    const { row, failure, preview } = item;
    if (failure) return failedResult(row, this.#options.modelName, failure);
    if (!needsFetching(row)) {
      const shown = this.#renderer ? await this.#renderer.render(item) : { item };
      const provenance = { origin: item.origin, hadCredentials: hasCredentials(String(row.url ?? "")) };
      return (await this.#kept(await this.#classifyPage(shown, { preview }), {}, provenance)).result;
    }
    if (!this.#options.fetch) return failedResult(row, this.#options.modelName, NOT_FETCHED);
    const result = this.#options.settings.site
      ? this.#judgeSite(row)
      : this.visit(row, {}, { preview }).then((visit) => visit.result);
    this.#open.add(result);
    return result.finally(() => this.#open.delete(result));
  }

  /** A row's part in `firstPass`, for a model that reads neighbours. Nothing is rendered or stored. */
  async preview(item: SourceItem): Promise<Preview> {
    const { row, failure } = item;
    if (failure) return {};
    if (!needsFetching(row)) return { card: await this.#cardOf(item) };
    if (this.#options.settings.site || !this.#options.fetch) return {};
    const fetcher = await this.#openFetcher();
    const fetched = await fetcher.fetchPage(String(row.url));
    if (!fetched.ok) return { fetched };
    const card = await fetcher.budget.hold(fetched.bytes.length, () => this.#cardOf(itemOf(fetched)));
    return fetched.bytes.length > RUN_LIMITS.previewBytes ? { card } : { fetched, card };
  }

  /** Fetches and classifies one address. */
  async visit(row: InputRow & { url: string }, request: PageRequest = {}, wanted: Wanted = {}): Promise<Visit> {
    const fetcher = await this.#openFetcher();
    const page = wanted.preview?.fetched ?? (await fetcher.fetchPage(String(row.url), request));
    const origin: Partial<Result> = identityOf(row);
    if (page.finalUrl !== undefined) origin.finalUrl = page.finalUrl;
    if (page.httpStatus !== undefined) origin.httpStatus = page.httpStatus;
    const provenance = { isPrivate: page.viaPrivate ?? false, hadCredentials: hasCredentials(String(row.url)) };
    if (!page.ok) {
      const failure = failedResult(row, this.#options.modelName, page.error, page.status);
      return this.#kept({ result: { ...origin, ...failure } }, wanted, provenance);
    }
    const item = itemOf(page);
    const shown = this.#renderer ? await this.#renderer.render(item, { fetcher, from: page }) : { item };
    const { finalUrl, isPrivate } = shown.forwardedTo ?? page;
    origin.finalUrl = finalUrl;
    const kept = await fetcher.budget.hold(page.bytes.length, async () => {
      const outcome = await this.#classifyPage(shown, wanted);
      // Spread twice: first for the order of the fields, then because the page was classified under its final URL.
      const result = { ...origin, ...outcome.result, ...origin };
      return this.#kept({ ...outcome, result }, wanted, provenance);
    });
    return { ...kept, fetched: { isPrivate, headers: page.headers } };
  }

  /** Sends no new request, gives those in flight a few seconds, and closes. */
  async drain(): Promise<void> {
    this.#stopped = true;
    (await this.#fetcher?.catch(() => undefined))?.drain();
    await Promise.race([Promise.allSettled(this.#open), sleep(BATCH_LIMITS.drainMs, undefined, { ref: false })]);
    await this.close();
  }

  async close(): Promise<void> {
    this.#stopped = true;
    await (await this.#fetcher?.catch(() => undefined))?.close();
    await this.#renderer?.close();
  }

  #openFetcher(): Promise<Fetcher> {
    if (this.#stopped) throw new Error("The run has been stopped.");
    const { settings, fetch } = this.#options;
    if (!fetch) throw new Error("Fetching is off.");
    this.#fetcher ??= import("../net/fetcher.js").then(({ Fetcher }) =>
      fetch instanceof Fetcher ? fetch : new Fetcher({ ...fetch, maxBytes: fetch.maxBytes ?? settings.maxBytes }),
    );
    return this.#fetcher;
  }

  async #classifyPage({ item, warning }: RenderedItem, wanted: Wanted): Promise<PageOutcome> {
    const { row, contentType, httpStatus, truncated, layout } = item;
    const { top, minScore, explain, iab, names, maxBytes } = this.#options.settings;
    const around = await this.#surroundingsOf(item, wanted.preview);
    const asked = { top: wanted.top ?? top, minScore, explain, iab, names };
    const context = { contentType, httpStatus, layout, maxBytes, ...around, ...asked };
    let { extract } = wanted;
    if (this.#options.store) {
      Object.assign(context, STORED_ANSWER, { top: Math.max(context.top ?? 0, STORED_ANSWER.top) });
      extract = { ...extract, record: true };
    }
    const outcome = await this.#options.pages.run({ row: withoutPassword(row), context, extract });
    if (truncated && !outcome.result.warnings.includes("truncated")) outcome.result.warnings.push("truncated");
    if (warning) outcome.result.warnings.push(warning);
    return outcome;
  }

  async #cardOf({ row, contentType, httpStatus, layout }: SourceItem): Promise<PageCard | undefined> {
    const context = { contentType, httpStatus, layout, maxBytes: this.#options.settings.maxBytes };
    return (await this.#options.pages.run({ row, context, extract: { card: true } })).card;
  }

  async #surroundingsOf(item: SourceItem, preview: Preview | undefined): Promise<Surroundings | undefined> {
    const { store } = this.#options;
    if (!store || !readsNeighbours(store.model)) return preview?.card && preview.graph?.surroundingsOf(preview.card);
    const card = preview?.card ?? (await this.#cardOf(item));
    const { withStoredNeighbours } = await import("../directory/stored-neighbours.js");
    return card && withStoredNeighbours(store.directory, card, preview?.graph);
  }

  async #kept(outcome: PageOutcome, wanted: Wanted, provenance: Provenance): Promise<Visit> {
    const { store, settings } = this.#options;
    if (!store) return { ...outcome, provenance };
    const asked = { ...settings, top: wanted.top ?? settings.top };
    return { ...outcome, provenance, result: await storeOutcome(store, outcome, asked, provenance) };
  }

  async #judgeSite(row: InputRow & { url: string }): Promise<Result> {
    const { top } = this.#options.settings;
    const wanted = { top: Math.max(top ?? 0, LABELS_PER_PAGE) };
    const url = frontPageOf(String(row.url));
    const front = await this.visit({ ...row, url }, {}, { ...wanted, extract: { innerPages: RUN_LIMITS.sitePages } });
    // The links of a parked or blocked page lead to more of the same.
    const links = ["ok", "unsure", "empty", "needs-rendering"].includes(front.result.status)
      ? (front.innerPages ?? [])
      : [];
    const inner = await Promise.all(links.map((link) => this.visit({ url: link }, { from: front.fetched }, wanted)));
    const results = inner.map((visit) => visit.result);
    if (front.result.corrected) return { ...front.result, ...identityOf(row) };
    const verdict = siteVerdict(front.result, results, top);
    // The directory goes by the front page, so the verdict takes the place of its result, unless a person had a say.
    const isModels = inner.length > 0 && !results.some((result) => result.corrected);
    if (isModels) await this.#kept({ result: verdict }, {}, front.provenance);
    return { ...verdict, ...identityOf(row) };
  }
}

function itemOf({ finalUrl, bytes, contentType, httpStatus, truncated }: Fetched): SourceItem {
  return { row: { url: finalUrl, html: bytes }, contentType, httpStatus, truncated: truncated || undefined };
}

function withoutPassword(row: InputRow): InputRow {
  return typeof row.url === "string" && hasCredentials(row.url) ? { ...row, url: withoutCredentials(row.url) } : row;
}

/** An address that ends in a slash is a front page itself, as on a host that many sites share. */
function frontPageOf(text: string): string {
  const address = parseAddress(text);
  if (!address || address.url.pathname.endsWith("/")) return text;
  return address.bare ? address.url.host : address.url.origin;
}
