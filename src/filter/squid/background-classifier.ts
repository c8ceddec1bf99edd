import { messageOf } from "../../core/errors.js";
import type { Model } from "../../core/model/model.js";
import { type Address, hostKey } from "../../core/page/address.js";
import type { Directory } from "../../directory/directory.js";
import type { FetcherOptions } from "../../net/fetch-options.js";
import { RowPipeline } from "../../pipeline/pipeline.js";
import { PageThreads } from "../../pipeline/task-threads.js";
import { SQUID_LIMITS } from "./limits.js";

/** Classifies sites into a directory while questions are being answered. */
export class BackgroundClassifier {
  readonly #pages: PageThreads;
  readonly #pipeline: RowPipeline;
  readonly #log: (message: string) => void;
  readonly #open = new Set<string>();

  constructor(directory: Directory, model: Model, options: FetcherOptions, log: (message: string) => void) {
    // On a thread, so that a large page never holds up an answer.
    this.#pages = new PageThreads(model, 1);
    this.#log = log;
    // Anyone behind the proxy can name an address, so none is trusted.
    const fetch = { concurrency: SQUID_LIMITS.requests, ...options, privateAddresses: "never" } as const;
    const store = { directory, model };
    this.#pipeline = new RowPipeline({ modelName: model.name, pages: this.#pages, settings: {}, fetch, store });
  }

  /** Only the front page is read: a visitor's own address may hold a secret, or do something when it is opened. */
  request({ url, bare }: Address): void {
    const host = hostKey(url);
    if (this.#open.has(host) || this.#open.size >= SQUID_LIMITS.waitingSites) return;
    this.#open.add(host);
    const front = !bare ? `${url.origin}/` : url.port === "80" ? `http://${url.hostname}/` : url.host;
    void this.#pipeline
      .classify({ row: { url: front } })
      .catch((error) => this.#open.has(host) && this.#log(`${host} was not classified: ${messageOf(error)}`))
      .finally(() => this.#open.delete(host));
  }

  /** Gives the requests in flight a few seconds. The other sites wait until they are asked for again. */
  async close(): Promise<void> {
    this.#open.clear();
    await this.#pipeline.drain();
    await this.#pages.close();
  }
}
