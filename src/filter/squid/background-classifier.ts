import { messageOf } from "../../core/errors.js";
import type { Model } from "../../core/model/model.js";
import { type Address, hostKey } from "../../core/page/address.js";
import type { Directory } from "../../directory/directory.js";
import type { FetcherOptions } from "../../net/fetch-options.js";
import { type ItemPipeline, openPipeline } from "../../pipeline/pipeline.js";
import { TaskThreads } from "../../pipeline/task-threads.js";
import { SQUID_LIMITS } from "./limits.js";

/** Classifies sites into a directory while questions are being answered. */
export class BackgroundClassifier {
  readonly #threads: TaskThreads;
  readonly #pipeline: ItemPipeline;
  readonly #log: (message: string) => void;
  readonly #open = new Set<string>();

  static async open(
    store: Directory,
    model: Model,
    options: FetcherOptions,
    log: (message: string) => void,
  ): Promise<BackgroundClassifier> {
    // On a thread, so that a large page never holds up an answer.
    const runner = new TaskThreads(model, 1);
    // Anyone behind the proxy can name an address, so none is trusted.
    const fetch = { concurrency: SQUID_LIMITS.requests, ...options, privateAddresses: "never" } as const;
    try {
      return new BackgroundClassifier(await openPipeline({ model, fetch, store }, { runner }), runner, log);
    } catch (error) {
      await runner.close();
      throw error;
    }
  }

  private constructor(pipeline: ItemPipeline, threads: TaskThreads, log: (message: string) => void) {
    this.#pipeline = pipeline;
    this.#threads = threads;
    this.#log = log;
  }

  /** Only the front page is read: a visitor's own address may hold a secret, or do something when it is opened. */
  request({ url, bare }: Address): void {
    const host = hostKey(url);
    if (this.#open.has(host) || this.#open.size >= SQUID_LIMITS.waitingSites) return;
    this.#open.add(host);
    const front = !bare ? `${url.origin}/` : url.port === "80" ? `http://${url.hostname}/` : url.host;
    void this.#pipeline
      .classify(front)
      .catch((error) => this.#open.has(host) && this.#log(`${host} was not classified: ${messageOf(error)}`))
      .finally(() => this.#open.delete(host));
  }

  /** Gives the requests in flight a few seconds. The other sites wait until they are asked for again. */
  async close(): Promise<void> {
    this.#open.clear();
    await this.#pipeline.drain();
    await this.#threads.close();
  }
}
