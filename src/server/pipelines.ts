import type { Result } from "../core/result.js";
import { type Correction, correctionsFor, type Place } from "../directory/corrections.js";
import type { Directory } from "../directory/directory.js";
import { withCorrection } from "../directory/judgement.js";
import { placeOf } from "../directory/page-place.js";
import { type FetcherOptions, fetchSettings, outageOptions } from "../net/fetch-options.js";
import { Fetcher } from "../net/fetcher.js";
import { LocalHostLimiter } from "../net/host-limiter.js";
import { resultSettings } from "../pipeline/options.js";
import { Batcher } from "../pipeline/ordering/batcher.js";
import { PAGE_TEXT, type PageText } from "../pipeline/page-text.js";
import { type ItemPipeline, openPipeline, type PipelineParts } from "../pipeline/pipeline.js";
import type { Item } from "../sources/source.js";
import type { RunningModel } from "./active-model.js";
import type { Metrics } from "./metrics.js";
import type { ResultQuery } from "./schemas/classify.js";
import type { ServerOptions } from "./server-options.js";

const PLACES_PER_QUERY = 200;

/** The results of the directory's model have any correction of their address, whether or not the page is stored. */
interface ServerPipeline extends Pick<ItemPipeline, "order" | "visit" | "drain" | "close"> {
  classify(item: Item): Promise<Result>;
  /** With the page's text, where there was a page to read. */
  explain(item: Item): Promise<{ result: Result; page?: PageText }>;
}

/** Makes the pipelines of requests and jobs. All keep to one address guard and to one limit for each host. */
export class Pipelines {
  /** For jobs, which wait out a network that is down rather than fail every row. */
  readonly fetch: FetcherOptions;
  /** For requests. A job has a fetcher of its own, so that no request waits behind its rows. */
  readonly #fetcher: Fetcher;
  readonly #corrections: Batcher<Place, Correction | undefined>;

  constructor(
    private readonly directory: Directory,
    private readonly metrics: Metrics,
    { fetch, allowPrivate, networkWaitMs = 0, log }: ServerOptions,
  ) {
    const settings = fetchSettings({ ...fetch, privateAddresses: allowPrivate ? "always" : "never" });
    const shared = { ...settings, hostLimiter: new LocalHostLimiter(settings.perHost) };
    this.fetch = { ...shared, outage: outageOptions(networkWaitMs, log) };
    this.#fetcher = new Fetcher(shared);
    this.#corrections = new Batcher({
      send: (places) => correctionsFor(directory.db, places),
      sizeOf: () => 1,
      maxItems: PLACES_PER_QUERY,
      maxBytes: PLACES_PER_QUERY,
      maxOpen: 2,
    });
  }

  forRequest(running: RunningModel, query: ResultQuery): Promise<ServerPipeline> {
    return this.#open(running, query, { fetcher: this.#fetcher, isCorrected: query.model === undefined });
  }

  /** Stores only a result that passes a test. */
  forSubmission(running: RunningModel, admits: PipelineParts["admits"]): Promise<ServerPipeline> {
    return this.#open(running, { store: true }, { fetcher: this.#fetcher, admits });
  }

  /** Adds no corrections to rows that are not stored: a job's rows get those in force whenever they are read. */
  forJob(running: RunningModel, query: ResultQuery, fetch: FetcherOptions = this.fetch): Promise<ServerPipeline> {
    return this.#open(running, query, { isCorrected: false }, fetch);
  }

  close(): Promise<void> {
    return this.#fetcher.close();
  }

  async #open(
    { model, runner }: RunningModel,
    query: ResultQuery,
    { isCorrected = true, ...parts }: PipelineParts & { isCorrected?: boolean },
    fetchOptions: FetcherOptions = this.fetch,
  ): Promise<ServerPipeline> {
    const store = query.store ? this.directory : undefined;
    const fetch = query.fetch === false ? false : fetchOptions;
    const pipeline = await openPipeline({ ...resultSettings(query), model, store, fetch }, { ...parts, runner });
    const finish = async (item: Item, given: Result): Promise<Result> => {
      const place = store || !isCorrected || item.failure ? undefined : placeOf({ url: given.url });
      const correction = place && (await this.#corrections.run({ ...place, finalUrl: given.finalUrl }));
      const topics = correction?.topics.map((id) => model.topic(id, 1, query));
      const result = topics ? withCorrection(given, topics) : given;
      this.metrics.countPage(result.status);
      return result;
    };
    return {
      order: pipeline.order,
      classify: async (item) => finish(item, await pipeline.classifyItem(item)),
      async explain(item) {
        const { result, page } = await pipeline.visit(item, { asked: { explain: true }, extract: { page: PAGE_TEXT } });
        return { result: await finish(item, result), page };
      },
      visit: (item, wanted) => pipeline.visit(item, wanted),
      drain: () => pipeline.drain(),
      close: () => pipeline.close(),
    };
  }
}
