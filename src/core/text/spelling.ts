import { unitAt } from "./characters.js";
import { pairHash } from "./hash.js";
import { FIELD_BITS, FIELD_MASK, KEY_SHIFT } from "./spelling-codes.js";

/** How the languages of one script spell: their commonest words, and their runs of letters. */
export type Spelling = {
  /** At most 128. The first names the script: it is the first of the script's entry in `SCRIPTS`, or English. */
  readonly languages: readonly string[];
  /** The logarithm of how likely each language is before a word is read. */
  readonly priors: Float32Array;
  /** The mean weight of a word in each language's own prose. */
  readonly usualWeights: Float32Array;
  /** How far, in that prose, the weight of a run of letters lies above the mean of all the languages. */
  readonly usualContrasts: Float32Array;
  /** A `wordEntry` for each word and language, bucket by bucket. */
  readonly words: Int32Array;
  /** Where each bucket of `words` starts, and the last ends. */
  readonly buckets: Uint32Array;
  /** A row for each hashed run of letters, with a weight for each language. */
  readonly runs: Uint8Array;
};

/** Weights are logarithms of frequencies, in this many steps a unit. */
export const WEIGHT_STEPS = 8;
const EDGE = 32;
const LONGEST_WORD = 20;

/** The low 18 bits of a word's hash, a language's index and a weight, in one number. The high bits choose its bucket. */
export function wordEntry(hash: number, language: number, weight: number): number {
  return (hash << KEY_SHIFT) | (language << FIELD_BITS) | Math.min(weight, FIELD_MASK);
}

export function bucketOf(hash: number, bucketCount: number): number {
  return (hash >>> (32 - KEY_SHIFT)) % bucketCount;
}

/** The rows of a lower-case word: one for every three letters, its edges included, and one for each letter beyond ASCII. */
export function runsOf(word: string, rowCount: number): number[] {
  const rows: number[] = [];
  const length = Math.min(word.length, LONGEST_WORD);
  for (let at = 0, before = EDGE; at < length; at++) {
    const unit = unitAt(word, at);
    const after = at + 1 < length ? unitAt(word, at + 1) : EDGE;
    rows.push((pairHash((before << 16) | unit, after) >>> 8) % rowCount);
    if (unit >= 0x80) rows.push((pairHash(unit, 0) >>> 8) % rowCount);
    before = unit;
  }
  return rows;
}

/** Adds the weights of a lower-case word's runs of letters to the sum of each language, and returns their number. */
export function addRuns({ runs, languages }: Spelling, word: string, sums: Int32Array): number {
  const width = languages.length;
  const rows = runsOf(word, runs.length / width);
  let row = 0;
  // Four rows a sweep spare most of the sums' reads and writes.
  for (; row + 3 < rows.length; row += 4) {
    const a = rows[row]! * width;
    const b = rows[row + 1]! * width;
    const c = rows[row + 2]! * width;
    const d = rows[row + 3]! * width;
    for (let k = 0; k < width; k++) sums[k]! += runs[a + k]! + runs[b + k]! + runs[c + k]! + runs[d + k]!;
  }
  for (; row < rows.length; row++) for (let k = 0, at = rows[row]! * width; k < width; k++) sums[k]! += runs[at + k]!;
  return rows.length;
}
