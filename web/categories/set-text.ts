import type { CategorySet, PageCard } from "../api/categories-api.js";
import { shortAddress } from "../text/addresses.js";
import { countOf, formatNumber } from "../text/format.js";

/** `2,000 pages · 8 categories · 40 labels`. */
export function sizeText({ pages, categories }: CategorySet): string {
  if (categories.length === 0) return countOf(pages, "page");
  const labels = categories.reduce((sum, { labelled }) => sum + labelled, 0);
  return `${countOf(pages, "page")} · ${categories.length} categories · ${countOf(labels, "label")}`;
}

/** Why a set has fewer pages than its source; empty if it has all. */
export function omissionsText({ reading: { available, taken, leftOut } }: CategorySet): string {
  const sample = `An even sample of ${formatNumber(taken)} of the ${formatNumber(available)} pages was taken.`;
  const reasons = leftOut.map(({ id, count }) => `${id.replaceAll("-", " ")} (${formatNumber(count)})`);
  return [taken < available && sample, reasons.length > 0 && `Left out: ${reasons.join(", ")}.`]
    .filter(Boolean)
    .join(" ");
}

export function titleOf({ title, url, excerpt }: PageCard): string {
  return title || (url && shortAddress(url)) || excerpt.slice(0, 120);
}
