/** Counts how a text is written. `src/core/features/kind-signals/prose-signals.ts` is its other side. */
import { NUMBER } from "../../src/core/text/word-codes";
import { addressOf, Bytes, Floats, Ints } from "../shared/arrays";
import { ends, forms, hashes, starts, units } from "../shared/page-words";
import { tally } from "../shared/tally";

declare function isCapital(unit: i32, next: i32): bool;
/** For each unit that has begun a word: 2 if it is a capital, else 1. */
declare const capitalUnits: Bytes;
/** For each unit, its place in `markCounts`. */
declare const marksOfUnits: Bytes;
declare const markCounts: Ints;
declare const markCountsLength: i32;
/** Of no account, but a tally needs some. */
declare const weights: Floats;

const SURROGATES = 0xd800 >> 11;

/** Counts the marks between the words. */
export function countMarks(first: i32, end: i32): void {
  memory.fill(addressOf(markCounts), 0, 4 * markCountsLength);
  for (let word = first; word + 1 < end; word++) {
    for (let at = ends[word]; at < starts[word + 1]; at++) markCounts[marksOfUnits[units[at]]]++;
  }
}

export function countNumbers(first: i32, end: i32): i32 {
  let count = 0;
  for (let word = first; word < end; word++) count += i32(forms[word] === NUMBER);
  return count;
}

export function countCapitals(first: i32, end: i32): i32 {
  let count = 0;
  for (let word = first; word < end; word++) {
    const unit = units[starts[word]];
    // A surrogate alone does not tell.
    if (capitalUnits[unit] === 0 || unit >> 11 === SURROGATES) {
      capitalUnits[unit] = isCapital(unit, units[starts[word] + 1]) ? 2 : 1;
    }
    count += capitalUnits[unit] - 1;
  }
  return count;
}

export function countDifferent(first: i32, end: i32): i32 {
  return tally(changetype<Ints>(addressOf(hashes) + 4 * first), weights, end - first);
}
