import { addDense, denseDot, setLength } from "../../core/learners/dense-vector.js";
import type { PageCollection } from "./page-collection.js";

/** An outlier lies this many median deviations below its group's median likeness, within these shares of that median. */
const DEVIATIONS = 5;
const LEAST_SHARE = 0.35;
const MOST_SHARE = 0.55;

/**
 * The pages of a group that are far less like the rest of it than is usual there; always fewer than half. Plain
 * meaning decides: in the collection's own space, all strangers to a narrow collection look alike.
 */
export function findOutliers(collection: PageCollection, pages: readonly number[]): number[] {
  const sum = collection.meaningOf(pages[0]!).fill(0);
  for (const page of pages) addDense(sum, collection.meaningOf(page));
  const likenesses = pages.map((page) => {
    const [meaning, others] = [collection.meaningOf(page), sum.slice()];
    addDense(others, meaning, -1);
    return denseDot(meaning, setLength(others, 1));
  });
  const usual = medianOf(likenesses);
  const spread = medianOf(likenesses.map((likeness) => Math.abs(likeness - usual)));
  const least = Math.max(LEAST_SHARE * usual, Math.min(MOST_SHARE * usual, usual - DEVIATIONS * spread));
  return pages.filter((_page, at) => likenesses[at]! < Math.min(least, usual));
}

/** The lower of the middle two. */
function medianOf(numbers: readonly number[]): number {
  return Float64Array.from(numbers).sort()[(numbers.length - 1) >> 1]!;
}
