import { Wakeup } from "../pipeline/ordering/waiting.js";
import type { CrawledPage, Visit } from "./findings.js";
import { type Entry, Frontier } from "./frontier.js";
import { CRAWL_LIMITS } from "./limits.js";
import { wasCounted } from "./outcome.js";
import type { Recorder, Visited } from "./recorder.js";
import type { StoredCrawl } from "./stored-crawl.js";

export type StopReason = "max-pages" | "exhausted" | "seeds-failed" | "off-topic" | "interrupted";

interface CrawlerOptions {
  visit: Visit;
  maxPages: number;
  patience: number;
  concurrency: number;
  perHost: number;
  signal?: AbortSignal;
  /** Is told of pages once they are committed. */
  onPage: (page: CrawledPage) => void | Promise<void>;
}

/** One run of a crawl: always fetches the best addresses that wait, until there is a reason to stop. */
export class Crawler {
  readonly #crawl: StoredCrawl;
  readonly #recorder: Recorder;
  readonly #options: CrawlerOptions;
  readonly #frontier: Frontier;
  /** By id, from the request until the commit. */
  readonly #open = new Map<number, { entry: Entry; startedAt: number }>();
  readonly #finished: Visited[] = [];
  readonly #wakeup = new Wakeup();
  #failure: { error: unknown } | undefined;
  #missesInARow = 0;

  constructor(crawl: StoredCrawl, recorder: Recorder, options: CrawlerOptions) {
    this.#crawl = crawl;
    this.#recorder = recorder;
    this.#options = options;
    this.#frontier = new Frontier(crawl.db, crawl.id);
  }

  /** Visits that are open when it ends are left waiting for the next run. */
  async run(): Promise<StopReason> {
    const { signal } = this.#options;
    const wake = (): void => this.#wakeup.wake();
    const timer = setInterval(wake, CRAWL_LIMITS.slowMs / 3);
    signal?.addEventListener("abort", wake);
    try {
      for (;;) {
        await this.#recordFinished();
        if (signal?.aborted) return "interrupted";
        if (this.#failure) throw this.#failure.error;
        const limit = this.#limitReached();
        const wasChanged = !limit && (await this.#startBest());
        if (this.#open.size === 0 && !wasChanged) return limit ?? (await this.#whyEmpty());
        if (this.#finished.length === 0 && !wasChanged && !signal?.aborted) await this.#wakeup.wait();
      }
    } finally {
      clearInterval(timer);
      signal?.removeEventListener("abort", wake);
    }
  }

  async #recordFinished(): Promise<void> {
    const visits = this.#finished.splice(0);
    if (visits.length === 0) return;
    const pages = await this.#recorder.record(visits);
    for (const { entry } of visits) this.#open.delete(entry.id);
    for (const page of pages) {
      if (wasCounted(page)) this.#missesInARow = page.relevant ? 0 : this.#missesInARow + 1;
      await this.#options.onPage(page);
    }
  }

  #limitReached(): StopReason | undefined {
    const { maxPages, patience } = this.#options;
    if (this.#crawl.totals.pages >= maxPages) return "max-pages";
    return patience > 0 && this.#missesInARow >= patience ? "off-topic" : undefined;
  }

  /** Says whether it dropped entries, after which others may have come into view. */
  async #startBest(): Promise<boolean> {
    const { totals } = this.#crawl;
    let room = this.#room();
    if (room <= 0) return false;
    const busy = new Map<string, number>();
    const occupy = ({ host }: Entry): unknown => busy.set(host, (busy.get(host) ?? 0) + 1);
    for (const { entry } of this.#open.values()) occupy(entry);
    const surplus: Entry[] = [];
    for (const entry of await this.#frontier.best(this.#open.size + room)) {
      if (room === 0) break;
      if (this.#open.has(entry.id) || (busy.get(entry.host) ?? 0) >= this.#options.perHost) continue;
      if (entry.kind !== "page" && totals.sitemaps >= totals.pages + CRAWL_LIMITS.spareSitemaps) {
        surplus.push(entry);
        continue;
      }
      occupy(entry);
      room--;
      this.#start(entry);
    }
    if (surplus.length === 0 || this.#open.size > 0) return false;
    await this.#crawl.write(async (db) => {
      for (const { id } of surplus) await new Frontier(db, this.#crawl.id).settle(id, "dropped");
    });
    return true;
  }

  #room(): number {
    const { maxPages, concurrency } = this.#options;
    const { pages } = this.#crawl.totals;
    const recent = performance.now() - CRAWL_LIMITS.slowMs;
    const fresh = [...this.#open.values()].filter(({ startedAt }) => startedAt > recent).length;
    const wanted = CRAWL_LIMITS.firstRequests + Math.floor(pages / CRAWL_LIMITS.pagesPerRequest);
    return Math.min(wanted - fresh, Math.min(concurrency, maxPages - pages) - this.#open.size);
  }

  #start(entry: Entry): void {
    const { url, host, kind, source } = entry;
    this.#open.set(entry.id, { entry, startedAt: performance.now() });
    void this.#options
      .visit({ url, host, kind, source })
      .then(
        (findings) => this.#finished.push({ entry, findings }),
        (error) => (this.#failure ??= { error }),
      )
      .then(() => this.#wakeup.wake());
  }

  async #whyEmpty(): Promise<StopReason> {
    return (await this.#frontier.seeds()).some(({ state }) => state === "done") ? "exhausted" : "seeds-failed";
  }
}
