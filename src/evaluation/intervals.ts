import { wilsonInterval, Z } from "../train/wilson-interval.js";
import type { Interval } from "./evaluation.js";
import { type Mark, ratioOf, sumOf } from "./page-marks.js";

/**
 * Wilson's interval for a share. Pages of one site tend to be right or wrong together, so it is taken at the number
 * of independent pages that would vary as much as the sites do (Kish's effective sample size).
 */
export function shareInterval(marks: readonly Mark[]): Interval {
  const share = ratioOf(marks);
  const trials = sumOf(marks, ({ whole }) => whole);
  const variance = varianceBySite(marks, residualsOf(marks));
  // All right or all wrong shows no spread, and then only the sites can be counted on as independent.
  const isUniform = share === 0 || share === 1;
  const effective = isUniform ? unitsOf(marks).count : (share * (1 - share)) / variance;
  return wilsonInterval(share, Math.min(trials, effective));
}

/** Rows as counts: those of each group of sites, and those that have no site and so stand alone. */
export interface GroupedCounts {
  readonly groups: ArrayLike<number>;
  readonly alone: number;
  readonly total: number;
}

/** `shareInterval` for more pages than can be held, where each page is in `part` or is not. */
export function groupedShareInterval(part: GroupedCounts, whole: GroupedCounts): Interval {
  const share = part.total / whole.total;
  let units = whole.alone;
  let squares = part.alone * (1 - share) ** 2 + (whole.alone - part.alone) * share ** 2;
  for (let group = 0; group < whole.groups.length; group++) {
    if (whole.groups[group]! > 0) units++;
    squares += (part.groups[group]! - share * whole.groups[group]!) ** 2;
  }
  if (units === 1) return wilsonInterval(share, whole.total);
  const variance = siteVariance(squares / whole.total ** 2, units, whole.total);
  const effective = share === 0 || share === 1 ? units : (share * (1 - share)) / variance;
  return wilsonInterval(share, Math.min(whole.total, effective));
}

/** F1 is 2J / (1 + J), where Jaccard's J is a share: the right answers among all labels that were given or due. */
export function f1Interval(marks: readonly Mark[]): Interval {
  const jaccard = marks.map(({ site, part, whole }) => ({ site, part: part / 2, whole: whole - part / 2 }));
  const { low, high } = shareInterval(jaccard);
  return { low: (2 * low) / (1 + low), high: (2 * high) / (1 + high) };
}

/** For one ratio less another on the same pages. Pairing leaves out what hard pages cost them both. */
export function differenceInterval(first: readonly Mark[], second: readonly Mark[]): Interval {
  const others = residualsOf(second);
  const residuals = residualsOf(first).map((residual, at) => residual - others[at]!);
  const difference = ratioOf(first) - ratioOf(second);
  const reach = Z * Math.sqrt(varianceBySite(first, residuals));
  return { low: Math.max(-1, difference - reach), high: Math.min(1, difference + reach) };
}

/** How far each page pulls the ratio. */
function residualsOf(marks: readonly Mark[]): number[] {
  const ratio = ratioOf(marks);
  const total = sumOf(marks, ({ whole }) => whole);
  return marks.map(({ part, whole }) => (part - ratio * whole) / total);
}

function varianceBySite(marks: readonly Mark[], residuals: readonly number[]): number {
  const { unitOf, count } = unitsOf(marks);
  if (count < 2) return 0;
  const sums = new Array<number>(count).fill(0);
  for (const [at, residual] of residuals.entries()) sums[unitOf[at]!]! += residual;
  const squares = sumOf(sums, (sum) => sum ** 2);
  return siteVariance(squares, count, marks.length);
}

/** Few sites understate their own spread. With a site for each page, the factor is 1. */
function siteVariance(squares: number, sites: number, pages: number): number {
  return (sites / (sites - 1)) * (1 - 1 / pages) * squares;
}

/** The sites, or the pages if they all come from one site. */
function unitsOf(marks: readonly Mark[]): SiteNumbers {
  const sites = numberSites(marks);
  return sites.count > 1 ? sites : { unitOf: [...marks.keys()], count: marks.length };
}

interface SiteNumbers {
  readonly unitOf: readonly number[];
  readonly count: number;
}

/** Numbers the sites from 0. A page with no site is one of its own. */
export function numberSites(pages: readonly { readonly site: string | undefined }[]): SiteNumbers {
  const numbers = new Map<string | number, number>();
  const unitOf = pages.map(({ site }, at) => {
    const key = site ?? at;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  });
  return { unitOf, count: numbers.size };
}
