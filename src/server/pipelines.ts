import type { Result } from "../core/result.js";
import { type Correction, correctionsFor, type Place } from "../directory/corrections.js";
import type { Directory } from "../directory/directory.js";
import { withCorrection } from "../directory/judgement.js";
import { placeOf } from "../directory/page-place.js";
import { type FetcherOptions, fetchSettings } from "../net/fetch-options.js";
import { Fetcher } from "../net/fetcher.js";
import { LocalHostLimiter } from "../net/host-limiter.js";
import { Batcher } from "../pipeline/ordering/batcher.js";
import type { PageStore } from "../pipeline/page-store.js";
import { type PipelineOptions, RowPipeline, resultSettings } from "../pipeline/pipeline.js";
import type { PageRunner } from "../pipeline/task-runner.js";
import { outageOptions } from "../runs/executor.js";
import type { SourceItem } from "../sources/source.js";
import type { Engine } from "./active-model.js";
import type { Metrics } from "./metrics.js";
import type { ResultQuery } from "./schemas/classify.js";
import type { ServerOptions } from "./server-options.js";

const PLACES_PER_QUERY = 200;

export interface Pipeline {
  /** With any correction of its address, whether or not the page is stored. */
  classify(item: SourceItem): Promise<Result>;
}

export type JobPipeline = Pipeline & Pick<RowPipeline, "drain" | "close">;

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

  forRequest(engine: Engine, query: ResultQuery, pages: PageRunner = engine.pages): Pipeline {
    return this.#open(engine, query, { pages, fetch: this.#fetcher });
  }

  /** Stores only a result that passes a test. */
  forSubmission(engine: Engine, admits: PageStore["admits"]): Pipeline {
    return this.#open(engine, { store: true }, { pages: engine.pages, fetch: this.#fetcher }, admits);
  }

  forJob(engine: Engine, query: ResultQuery): JobPipeline {
    return this.#open(engine, query, { pages: engine.pages, fetch: this.fetch });
  }

  close(): Promise<void> {
    return this.#fetcher.close();
  }

  #open(
    { model }: Engine,
    query: ResultQuery,
    parts: Pick<PipelineOptions, "pages" | "fetch">,
    admits?: PageStore["admits"],
  ): JobPipeline {
    const store = query.store ? { directory: this.directory, model, admits } : undefined;
    const fetch = query.fetch === false ? false : parts.fetch;
    const pipeline = new RowPipeline({
      ...parts,
      fetch,
      modelName: model.name,
      settings: resultSettings(query),
      store,
    });
    const classify = async (item: SourceItem): Promise<Result> => {
      let result = await pipeline.classify(item);
      const place = store || item.failure ? undefined : placeOf({ url: result.url });
      const correction = place && (await this.#corrections.run({ ...place, finalUrl: result.finalUrl }));
      if (correction) {
        const topics = correction.topics.map((id) => model.topic(id, 1, query));
        result = withCorrection(result, topics);
      }
      this.metrics.countPage(result.status);
      return result;
    };
    return { classify, drain: () => pipeline.drain(), close: () => pipeline.close() };
  }
}
