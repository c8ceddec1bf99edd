import type { VNode } from "preact";
import type { CrawlJob } from "../api/types.js";
import { countOf, formatNumber, formatPercent } from "../text/format.js";

type Totals = CrawlJob["harvest"][number];

const NOTHING: Totals = { pages: 0, relevant: 0 };
/** The recent rate looks back over a tenth of the crawl, and over enough pages to be more than noise. */
const RECENT = { share: 0.1, leastPages: 10 };

/** The share of pages that were on topic, as the crawl went on. The plot stretches; its labels are plain text. */
export function HarvestChart({ harvest }: { harvest: readonly Totals[] }): VNode {
  const points = harvest.filter(({ pages }) => pages > 0);
  const { pages, relevant } = points.at(-1) ?? NOTHING;
  const span = Math.max(RECENT.leastPages, pages * RECENT.share);
  const lineOf = (startOf: (point: Totals) => Totals): string =>
    points
      .map((point, at) => {
        const start = startOf(point);
        const y = 100 - (100 * (point.relevant - start.relevant)) / (point.pages - start.pages);
        return `${at === 0 ? `0,${y} ` : ""}${(100 * point.pages) / pages},${y}`;
      })
      .join(" ");
  const overall = lineOf(() => NOTHING);
  const recent = lineOf((point) => points.findLast((earlier) => earlier.pages <= point.pages - span) ?? NOTHING);
  const summary = pages ? `${formatPercent(relevant / pages)} of ${countOf(pages, "page")} on topic` : "no pages yet";

  return (
    <figure class="chart">
      <div class="y-axis" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={`Harvest rate: ${summary}`}>
        <path class="grid" d="M0 0H100M0 25H100M0 50H100M0 75H100M0 100H100" />
        <polygon class="recent" points={`0,100 ${recent} 100,100`} />
        <polyline class="overall" points={overall} />
      </svg>
      <div class="x-axis" aria-hidden="true">
        <span>0</span>
        <span>pages fetched</span>
        <span>{formatNumber(pages)}</span>
      </div>
      <figcaption class="row">
        <span class="key overall">On topic since the start</span>
        <span class="key recent">Among the last {countOf(Math.round(span), "page")}</span>
      </figcaption>
    </figure>
  );
}
