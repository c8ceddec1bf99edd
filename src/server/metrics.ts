const SECONDS_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, Number.POSITIVE_INFINITY];

type Labels = Readonly<Record<string, string | number>>;

export interface Family {
  name: string;
  type: "counter" | "gauge" | "histogram";
  help: string;
  /** A sample's name continues its family's: with its labels, and in a histogram with `_bucket` and the like. */
  samples: Iterable<[rest: string, value: number]>;
}

/** Counts what the server does. Labels come from fixed sets, never from a request. */
export class Metrics {
  readonly #requests = new Map<string, number>();
  readonly #durations = new Map<string, { buckets: Float64Array; seconds: number }>();
  readonly #pages = new Map<string, number>();

  countRequest(method: string, route: string, code: number, seconds: number): void {
    const labels = labelText({ method, route, code });
    this.#requests.set(labels, (this.#requests.get(labels) ?? 0) + 1);
    const durations = this.#durations.get(route) ?? { buckets: new Float64Array(SECONDS_BUCKETS.length), seconds: 0 };
    this.#durations.set(route, durations);
    durations.seconds += seconds;
    for (const [at, bound] of SECONDS_BUCKETS.entries()) if (seconds <= bound) durations.buckets[at]!++;
  }

  countPage(status: string): void {
    this.#pages.set(status, (this.#pages.get(status) ?? 0) + 1);
  }

  families(): Family[] {
    return [
      { name: "webtaxon_requests_total", type: "counter", help: "Requests answered.", samples: this.#requests },
      { name: "webtaxon_request_seconds", type: "histogram", help: "Time to answer.", samples: this.#histogram() },
      {
        name: "webtaxon_pages_total",
        type: "counter",
        help: "Rows classified, by requests and by jobs.",
        samples: [...this.#pages].map(([status, count]) => [labelText({ status }), count]),
      },
    ];
  }

  *#histogram(): Family["samples"] {
    for (const [route, { buckets, seconds }] of this.#durations) {
      for (const [at, bound] of SECONDS_BUCKETS.entries()) {
        yield [`_bucket${labelText({ route, le: Number.isFinite(bound) ? bound : "+Inf" })}`, buckets[at]!];
      }
      yield [`_sum${labelText({ route })}`, seconds];
      yield [`_count${labelText({ route })}`, buckets.at(-1)!];
    }
  }
}

export function labelText(labels: Labels): string {
  const quoted = (value: string | number): string => String(value).replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
  return `{${Object.entries(labels).map(([name, value]) => `${name}="${quoted(value)}"`)}}`;
}

/** Prometheus's text format. */
export function exposition(families: readonly Family[]): string {
  const lines = families.flatMap(({ name, type, help, samples }) => [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} ${type}`,
    ...Array.from(samples, ([rest, value]) => `${name}${rest} ${value}`),
  ]);
  return `${lines.join("\n")}\n`;
}
