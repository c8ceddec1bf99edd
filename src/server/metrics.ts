import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const SECONDS_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** How the server stands when Prometheus asks. */
interface Readings {
  version: string;
  model: string;
  backlog: { rows: number; bytes: number };
  /** By state; none while the database is down. */
  jobs: readonly (readonly [state: string, count: number])[];
}

/** Counts what the server does. Labels come from fixed sets, never from a request. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Counter(this.#about("requests_total", "Requests answered.", "method", "route", "code"));
  readonly #seconds = new Histogram({
    ...this.#about("request_seconds", "Time to answer.", "route"),
    buckets: SECONDS_BUCKETS,
  });
  readonly #pages = new Counter(this.#about("pages_total", "Rows classified, by requests and by jobs.", "status"));
  readonly #info = new Gauge(this.#about("info", "The version and the model in use.", "version", "model"));
  readonly #backlogRows = new Gauge(this.#about("backlog_rows", "Rows accepted and not yet answered."));
  readonly #backlogBytes = new Gauge(this.#about("backlog_bytes", "Bodies accepted and not yet answered."));
  readonly #jobs = new Gauge(this.#about("jobs", "Jobs in the database.", "state"));
  readonly contentType: string = this.#registry.contentType;

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  countRequest(method: string, route: string, code: number, seconds: number): void {
    this.#requests.inc({ method, route, code });
    this.#seconds.observe({ route }, seconds);
  }

  countPage(status: string): void {
    this.#pages.inc({ status });
  }

  /** In Prometheus's text format. */
  text({ version, model, backlog, jobs }: Readings): Promise<string> {
    this.#info.reset();
    this.#info.set({ version, model }, 1);
    this.#backlogRows.set(backlog.rows);
    this.#backlogBytes.set(backlog.bytes);
    this.#jobs.reset();
    for (const [state, count] of jobs) this.#jobs.set({ state }, count);
    return this.#registry.metrics();
  }

  #about(name: string, help: string, ...labelNames: string[]) {
    return { name: `webtaxon_${name}`, help, labelNames, registers: [this.#registry] };
  }
}
