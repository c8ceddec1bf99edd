import { CRAWL_LIMITS } from "./limits.js";

export interface HarvestPoint {
  pages: number;
  relevant: number;
}

/** A crawl's counts over all its runs. */
export interface Totals extends HarvestPoint {
  failed: number;
  duplicates: number;
  /** Requests for sitemaps, which do not count as pages. */
  sitemaps: number;
  /** Patterns of addresses that were dropped as endless. */
  traps: number;
  /** Running totals at even steps. */
  harvest: HarvestPoint[];
}

export function noTotals(): Totals {
  return { pages: 0, relevant: 0, failed: 0, duplicates: 0, sitemaps: 0, traps: 0, harvest: [] };
}

/** Counts a page. When the series is full, every other point goes and the step doubles. */
export function countPage(totals: Totals, isRelevant: boolean): void {
  totals.pages++;
  if (isRelevant) totals.relevant++;
  const { pages, relevant, harvest } = totals;
  if (pages % (harvest[0]?.pages ?? 1) === 0) harvest.push({ pages, relevant });
  if (harvest.length >= CRAWL_LIMITS.harvestPoints) totals.harvest = harvest.filter((_, at) => at % 2 === 1);
}

/** For pages that were not relevant and will be fetched again. */
export function uncountPages(totals: Totals, count: number): void {
  if (count === 0) return;
  totals.pages -= count;
  totals.harvest = totals.harvest.filter(({ pages }) => pages < totals.pages);
}

/** The series up to the present. */
export function harvestOf({ pages, relevant, harvest }: Totals): HarvestPoint[] {
  return pages === (harvest.at(-1)?.pages ?? 0) ? [...harvest] : [...harvest, { pages, relevant }];
}
