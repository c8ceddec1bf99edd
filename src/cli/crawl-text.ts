import type { CrawlProgress, CrawlReport } from "../crawl/crawl.js";
import type { CrawledPage } from "../crawl/findings.js";
import { terminalText } from "../runs/output/text-format.js";

/** The recent harvest rate is taken over about this many pages. */
const RECENT_PAGES = 100;

const ADVICE: Partial<Record<CrawlReport["stopped"], string>> = {
  "max-pages": "Run it again with a higher --max-pages to go on.",
  "off-topic": "Give seeds nearer to the topic, or run it again to go on.",
  interrupted: "Run it again to go on.",
};

/** One line: a mark for a relevant page, its relevance, its address, and its topic or what is wrong with it. */
export function crawledPageLine({ url, result, relevant, relevance, skipped }: CrawledPage): string {
  const outcome = result.topics[0]?.name ?? result.error?.code ?? result.status;
  const remark = skipped ? ` (not kept: ${skipped})` : "";
  return `${terminalText(`${relevant ? "+" : " "} ${relevance.toFixed(2)}  ${url}  ${outcome}${remark}`)}\n`;
}

export function harvestNote({ pages, relevant, harvest }: CrawlProgress): string {
  const overall = `harvest ${percent(relevant, pages)}`;
  const earlier = harvest.findLast((point) => point.pages <= pages - RECENT_PAGES);
  return earlier ? `${overall}, lately ${percent(relevant - earlier.relevant, pages - earlier.pages)}` : overall;
}

export function crawlReportLines(report: CrawlReport): string[] {
  const { pages, relevant, failed, duplicates, traps, waiting, hubs, stopped } = report;
  const counts = Object.entries({ failed, duplicates, "endless patterns dropped": traps, "links waiting": waiting });
  const shown = counts.filter(([, count]) => count > 0).map(([name, count]) => `; ${name}: ${count}`);
  const advice = waiting > 0 ? ADVICE[stopped] : undefined;
  return [
    `Pages: ${pages}; relevant: ${relevant} (harvest rate ${percent(relevant, pages)})${shown.join("")}.`,
    ...hubs.map(({ url, share }) => `Hub: ${url} (${percent(share, 1)} of its links tried were relevant)`),
    `The crawl "${report.name}" stopped (${stopped}). ${report.reason}${advice ? ` ${advice}` : ""}`,
  ];
}

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / (whole || 1))}%`;
}
