import { hasCredentials, withoutCredentials } from "../core/credentials.js";
import type { Surroundings } from "../core/features/links/surroundings.js";
import type { TopicId } from "../core/ids.js";
import { type Classifier, classifierOf } from "../core/model/classifier.js";
import type { PageCard } from "../core/model/links/page-card.js";
import { loadClassifier } from "../core/model/load-model.js";
import { type Model, RESULT_OPTIONS, type ResultOptions } from "../core/model/model.js";
import { checkOptions, pickOptions, SIGNAL } from "../core/options.js";
import { parseAddress } from "../core/page/address.js";
import { failedResult, identityOf, isSitesOwn, type Result } from "../core/result.js";
import { contentSize, type InputRow, needsFetching } from "../core/row.js";
import { withFields } from "../core/with-fields.js";
import type { PageRequest } from "../net/fetch-options.js";
import type { Fetcher } from "../net/fetcher.js";
import { withSiteTopics } from "../sites/lookup.js";
import { usesKnownSites } from "../sites/site-leaning.js";
import { type Inputs, itemOf, itemsOf } from "../sources/given-rows.js";
import type { Item } from "../sources/source.js";
import { firstPass, PAGE_CARD, type Preview, type PreviewedItem, readsNeighbours } from "./first-pass.js";
import { INNER_PAGES } from "./inner-pages.js";
import { PIPELINE_LIMITS } from "./limits.js";
import { checkNames, type ModelsLabels, PIPELINE_OPTIONS, type PipelineOptions, rowOrder } from "./options.js";
import { mapInOrder, type OrderOptions } from "./ordering/map-in-order.js";
import { closedError, contextOf, type LoadedPage, PageLoader, type Provenance } from "./page-loader.js";
import { asAsked, type PageStore, STORED_ANSWER } from "./page-store.js";
import type { Extractors, TaskOutcome, TaskRunner } from "./page-task.js";
import { LABELS_PER_PAGE, siteVerdict } from "./site-verdict.js";
import { GrowingRunner } from "./task-runner.js";
import { ONLY_OPTION, type TopicChoice, topicFilter } from "./topic-filter.js";

/** A classifier that keeps its model, threads, connections and browser until it is closed. */
export interface Pipeline<Label extends string = string> {
  readonly model: Model<Label>;
  /**
   * The result for one address or row. Call it for many at once: requests to one host take turns by themselves.
   *
   * @example
   * const result = await pipeline.classify("example.com", { top: 3 });
   */
  classify(input: string | InputRow, options?: ResultOptions): Promise<Result<Label>>;
  /**
   * One result for each input, in input order. Inputs are read as they are needed.
   *
   * @example
   * for await (const result of pipeline.classifyAll(["example.com", { text: "Tomato soup" }])) console.log(result);
   */
  classifyAll(
    inputs: Inputs,
    options?: TopicChoice & { signal?: AbortSignal },
  ): AsyncGenerator<Result<Label>, void, undefined>;
  /**
   * Ends its requests, threads and browser. Calls under way reject. A `store` stays open.
   *
   * @example
   * await pipeline.close();
   */
  close(): Promise<void>;
}

/** What webtaxon's own callers add. A pipeline closes nothing that it is given here. */
export interface PipelineParts {
  runner?: TaskRunner;
  fetcher?: Fetcher;
  /** The input's size, by which threads may start at once. */
  expectedBytes?: number;
  /** Only the results that pass it are stored. */
  admits?: (result: Result) => boolean;
}

/**
 * Opens a long-lived classifier, such as a server needs. A bad page gives a result, never an error.
 *
 * @example
 * const pipeline = await openPipeline({ top: 3 });
 * const result = await pipeline.classify("example.com");
 * await pipeline.close();
 */
export function openPipeline<Label extends string = TopicId>(
  options?: PipelineOptions & ModelsLabels<Label>,
): Promise<Pipeline<Label>>;
export function openPipeline(options?: PipelineOptions): Promise<Pipeline>;
export function openPipeline(options: PipelineOptions, parts: PipelineParts): Promise<ItemPipeline>;
export async function openPipeline(given: PipelineOptions = {}, parts: PipelineParts = {}): Promise<ItemPipeline> {
  const { store, ...checked } = checkOptions("openPipeline", PIPELINE_OPTIONS, given);
  const options = { ...checked, store: store && "pageStore" in store ? store.pageStore : store };
  const model = options.model ? classifierOf(options.model) : await (options.store?.ownModel() ?? loadClassifier());
  checkNames(model, options);
  await options.store?.useModel(model);
  return new ItemPipeline(model, options, parts);
}

type CheckedOptions = PipelineOptions & { store?: PageStore };

/** What is wanted of one item besides the pipeline's own options. */
interface Wanted<Values> {
  asked?: ResultOptions;
  extract?: Extractors<Values>;
  request?: PageRequest;
}

/** What came of one item. */
type Visit<Values> = TaskOutcome<Values> & Pick<LoadedPage, "fetched" | "provenance">;

/** The way from an item to its result: load the page, run its task, store it. */
class ItemPipeline implements Pipeline {
  readonly model: Classifier;
  readonly loader: PageLoader;
  /** How items take turns, for `mapInOrder`. */
  readonly order: OrderOptions<Item>;
  readonly #options: CheckedOptions;
  readonly #parts: PipelineParts;
  readonly #asked: ResultOptions;
  readonly #ownRunner: GrowingRunner | undefined;
  readonly #runner: TaskRunner;
  /** Of the rows that are being fetched. */
  readonly #open = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(model: Classifier, options: CheckedOptions, parts: PipelineParts) {
    this.model = model;
    this.loader = new PageLoader(options, parts);
    const isBehind = ({ row }: Item): boolean => this.#ownRunner?.isBehind === true && !needsFetching(row);
    this.order = { ...rowOrder(options.fetch || {}), isBehind };
    this.#options = options;
    this.#parts = parts;
    this.#asked = pickOptions<ResultOptions>(RESULT_OPTIONS, options);
    this.#ownRunner = parts.runner ? undefined : new GrowingRunner(model, options.threads, parts.expectedBytes);
    this.#runner = parts.runner ?? this.#ownRunner!;
  }

  async classify(input: string | InputRow, options: ResultOptions = {}): Promise<Result> {
    const asked = checkOptions("classify", RESULT_OPTIONS, options);
    checkNames(this.model, asked);
    return this.classifyItem(itemOf(input), asked);
  }

  async *classifyAll(
    inputs: Inputs,
    options: TopicChoice & { signal?: AbortSignal } = {},
  ): AsyncGenerator<Result, void, undefined> {
    const { signal, only } = checkOptions("classifyAll", { signal: SIGNAL, only: ONLY_OPTION }, options);
    const isWanted = topicFilter(this.model, { ...this.#asked, only });
    const items = this.previewed(itemsOf(inputs, "classifyAll", { maxBytes: this.#options.maxBytes }), signal);
    for await (const result of mapInOrder(items, (item) => this.classifyItem(item), { ...this.order, signal })) {
      if (isWanted(result)) yield result;
    }
  }

  /** Rejects only when the network is down, the store or the browser has failed, or the pipeline has been closed. */
  async classifyItem(item: PreviewedItem, asked?: ResultOptions): Promise<Result> {
    if (item.failure || !needsFetching(item.row)) return (await this.visit(item, { asked })).result;
    const result = this.#options.site ? this.#judgeSite(item.row, asked) : this.visit(item, { asked }).then(resultOf);
    this.#open.add(result);
    return result.finally(() => this.#open.delete(result));
  }

  /** One page, with whatever else is wanted of it. */
  async visit<Values = object>(item: PreviewedItem, wanted: Wanted<Values> = {}): Promise<Visit<Values>> {
    if (this.#isClosed) throw closedError();
    const page = await this.loader.load(item.preview?.page ?? item, wanted.request);
    const { trail, fetched, provenance } = page;
    const asked = wanted.asked ? withFields(this.#asked, wanted.asked) : this.#asked;
    return this.loader.hold(page, async () => {
      const outcome = page.failure
        ? ({ result: failedResult(page.row, this.model.name, page.failure, page.status) } as TaskOutcome<Values>)
        : await this.#runTask(page, item.preview, asked, wanted.extract);
      // Twice: first for the order of the fields, then because the page was classified under its final URL.
      let result = trail ? Object.assign({}, trail, outcome.result, trail) : outcome.result;
      // A row that could not be read says nothing of the page at its address.
      if (this.#options.store && (trail || !page.failure)) {
        result = await this.#store({ ...outcome, result }, asked, provenance);
      }
      if (usesKnownSites(this.model)) result = withSiteTopics(result, asked);
      return Object.assign(outcome, { result, fetched, provenance });
    });
  }

  /** For a model that reads neighbours, the items after a first pass over them. Nothing is rendered or stored in it. */
  previewed<One extends Item>(
    items: Iterable<One> | AsyncIterable<One>,
    signal?: AbortSignal,
  ): Iterable<One> | AsyncIterable<One> {
    if (!readsNeighbours(this.model)) return items;
    return firstPass<One>(items, (item) => this.#preview(item), { ...this.order, signal });
  }

  /** Sends no new request, gives those in flight a few seconds, and then ends them. */
  async drain(): Promise<void> {
    await this.loader.drain(Promise.allSettled(this.#open));
    await this.loader.close();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.loader.close(), this.#ownRunner?.close()]);
  }

  async #preview(item: Item): Promise<Preview> {
    if (item.failure || (this.#options.site && needsFetching(item.row))) return {};
    const page = await this.loader.get(item);
    const card = page.failure ? undefined : await this.loader.hold(page, () => this.#cardOf(page));
    return page.trail && contentSize(page.row) <= PIPELINE_LIMITS.previewBytes ? { page, card } : { card };
  }

  async #runTask<Values>(
    page: LoadedPage,
    preview: Preview | undefined,
    asked: ResultOptions,
    extract: Extractors<Values> | undefined,
  ): Promise<TaskOutcome<Values>> {
    const { store, maxBytes } = this.#options;
    const around = readsNeighbours(this.model) ? await this.#surroundingsOf(page, preview) : undefined;
    const task = {
      row: withoutPassword(page.row),
      context: Object.assign(contextOf(page, maxBytes), around, asked),
      extract,
    };
    if (store) {
      task.context.top = Math.max(asked.top ?? 0, STORED_ANSWER.top);
      task.context.explain ||= store.wantsEvidence(this.model, page.trail?.url ?? page.row.url);
      task.extract = { ...extract, record: store.recorder } as Extractors<Values>;
    }
    const outcome = await this.#runner.run(task);
    if (page.renderFailure) outcome.result.warnings.push(page.renderFailure.code);
    if (page.isUnfinished) outcome.result.warnings.push("render-incomplete");
    return outcome;
  }

  async #cardOf(page: LoadedPage): Promise<PageCard | undefined> {
    const context = contextOf(page, this.#options.maxBytes);
    return (await this.#runner.run({ row: page.row, context, extract: { card: PAGE_CARD } })).card;
  }

  async #surroundingsOf(page: LoadedPage, preview: Preview | undefined): Promise<Surroundings | undefined> {
    const { store } = this.#options;
    if (!store) return preview?.card && preview.graph?.surroundingsOf(preview.card);
    const card = preview?.card ?? (await this.#cardOf(page));
    return card && store.surroundingsOf(card, preview?.graph);
  }

  /** Gives the result as corrected, and as it was asked for. */
  async #store(
    { result, record }: { result: Result; record?: unknown },
    asked: ResultOptions,
    provenance: Provenance | undefined,
  ): Promise<Result> {
    const { store } = this.#options;
    if (!store) return result;
    const isAdmitted = this.#parts.admits?.(result) ?? true;
    return asAsked(this.model, isAdmitted ? await store.save(this.model, result, record, provenance) : result, asked);
  }

  async #judgeSite(row: InputRow & { url: string }, own: ResultOptions | undefined): Promise<Result> {
    const { top } = { ...this.#asked, ...own };
    const asked = { ...own, top: Math.max(top ?? 0, LABELS_PER_PAGE) };
    const url = frontPageOf(String(row.url));
    const front = await this.visit({ row: { ...row, url } }, { asked, extract: { links: INNER_PAGES } });
    // The links of a parked or blocked page lead to more of the same.
    const links = isSitesOwn(front.result) ? (front.links ?? []) : [];
    const request = { from: front.fetched ?? { isPrivate: false } };
    const inner = await Promise.all(
      links.map((link) => this.visit({ row: { url: link } }, { asked, request }).then(resultOf)),
    );
    if (front.result.corrected) return { ...front.result, ...identityOf(row) };
    const verdict = siteVerdict(front.result, inner, top);
    // The directory goes by the front page, so the site's verdict is stored as that page's result, unless a page was corrected.
    if (inner.length > 0 && !inner.some((result) => result.corrected))
      await this.#store({ result: verdict }, {}, front.provenance);
    return { ...verdict, ...identityOf(row) };
  }
}

export type { ItemPipeline };

function resultOf({ result }: TaskOutcome): Result {
  return result;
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
