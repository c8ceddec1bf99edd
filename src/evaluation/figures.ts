import type { Comparison } from "./comparison.js";
import type { Evaluation, Interval } from "./evaluation.js";

const MOST_LABELS_NAMED = 5;

export const MEASURE_NAMES: Record<Comparison["measure"], string> = { accuracy: "accuracy", microF1: "micro-F1" };

export function figure(share: number): string {
  return share.toFixed(3);
}

export function range({ low, high }: Interval): string {
  return `${figure(low)} to ${figure(high)}`;
}

/** A share that is neither none nor all never looks it. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  return share < 1 && share >= 0.9995 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

export function percentRange({ low, high }: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}

export function whole(count: number): string {
  return Math.round(count).toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

export function seconds(time: number): string {
  return `${time.toFixed(time < 1 ? 2 : 1)} s`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function tallies(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${whole(count)} ${name}`)
    .join(", ");
}

export function listed(labels: readonly string[]): string {
  const rest = labels.length - MOST_LABELS_NAMED;
  return labels.slice(0, MOST_LABELS_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export function pagesScored({ pages, sites, classes }: Evaluation): string {
  const present = classes.filter((scores) => scores.pages > 0).length;
  return `${counted(pages, "page")}${sites < pages ? ` of ${counted(sites, "site")}` : ""} in ${counted(present, "class")}`;
}
