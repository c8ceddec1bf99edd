import { ByteRows } from "../core/learners/byte-rows.js";
import type { LinearState } from "../core/learners/linear-scorer.js";
import { argmax, softmax } from "../core/learners/softmax.js";
import type { SparseVector } from "../core/learners/sparse-vector.js";
import { extendHash, hashText } from "../core/text/hash.js";
import { ABSENT, HashIndex } from "../core/text/hash-index.js";
import { EMPTY_HASH } from "../core/text/word-codes.js";

/** The parts of an address that the model reads. */
export interface SiteName {
  /** The host without its suffix. */
  readonly name: string;
  /** Such as `ac.uk`. Empty for a tenant, which its host's name says nothing about. */
  readonly suffix: string;
  readonly path: string;
}

export type NameModelState = {
  readonly roots: readonly string[];
  /** A `HashIndex` from the hash of a run of letters, or of a suffix, to its row of weights. */
  readonly features: Int32Array;
  /** In bytes. */
  readonly linear: LinearState;
  /** Take the log-odds of the best root to the log-odds that it is right. */
  readonly slope: number;
  readonly intercept: number;
};

export interface Guess {
  readonly topic: string;
  readonly score: number;
}

const SHORTEST_RUN = 4;
const LONGEST_RUN = 7;
const LETTERS_READ = 64;
/** Stands before and after a word, so that `bet` alone differs from the end of `alphabet`. */
const EDGE = 0;
const SUFFIX_SEED = hashText("suffix");
const SUFFIX_VALUE = 3;
const PATH_VALUE = 0.5;
const MOST_FEATURES = 2 * (LETTERS_READ + 2) * (LONGEST_RUN - SHORTEST_RUN + 1) + 2;
/** Escapes, and the ASCII form of a name in another script, hold no words. */
const NO_WORDS = /%[\da-f]{2}|\bxn--[\w-]+/g;

/** Names are written without spaces, so their features are runs of letters. Training and prediction share this. */
export function visitFeatures({ name, suffix, path }: SiteName, visit: (hash: number, value: number) => void): void {
  visitRuns(name, 1, visit);
  if (path.length > 1) visitRuns(path.slice(0, 4 * LETTERS_READ).toLowerCase(), PATH_VALUE, visit);
  if (suffix === "") return;
  // `gov.br` is also a `gov`.
  const dot = suffix.indexOf(".");
  visit(hashText(dot < 0 ? suffix : suffix.slice(0, dot), SUFFIX_SEED), SUFFIX_VALUE);
  if (dot >= 0) visit(hashText(suffix, SUFFIX_SEED), 1);
}

const units = new Uint8Array(LETTERS_READ + 2);

function visitRuns(written: string, value: number, visit: (hash: number, value: number) => void): void {
  const text = written.includes("%") || written.includes("xn--") ? written.replace(NO_WORDS, " ") : written;
  let length = 1;
  for (let at = 0; at <= text.length && length <= LETTERS_READ; at++) {
    const unit = at < text.length ? text.charCodeAt(at) : EDGE;
    if (unit >= 0x61 && unit <= 0x7a) units[length++] = unit;
    else if (units[length - 1] !== EDGE) units[length++] = EDGE;
  }
  for (let start = 0; start + SHORTEST_RUN <= length; start++) {
    let hash = extendHash(EMPTY_HASH, units[start]!);
    for (let end = start + 1; end < length && end - start < LONGEST_RUN; end++) {
      hash = extendHash(hash, units[end]!);
      if (end - start + 1 >= SHORTEST_RUN) visit(hash, value);
      if (units[end] === EDGE) break;
    }
  }
}

/** Turns names into vectors over the features that a model has. */
export class NameReader {
  readonly #features: HashIndex;
  readonly #indices = new Int32Array(MOST_FEATURES);
  readonly #values = new Float32Array(MOST_FEATURES);
  /** A view for each length, since making one takes as long as reading a name. */
  readonly #vectors: SparseVector[] = [];
  #count = 0;

  constructor(features: Int32Array) {
    this.#features = new HashIndex(features);
  }

  /** In no order, each feature once. Valid until the next call. */
  vectorOf(name: SiteName): SparseVector {
    this.#count = 0;
    visitFeatures(name, this.#add);
    const count = this.#count;
    this.#vectors[count] ??= { indices: this.#indices.subarray(0, count), values: this.#values.subarray(0, count) };
    return this.#vectors[count];
  }

  readonly #add = (hash: number, value: number): void => {
    const feature = this.#features.get(hash);
    if (feature === ABSENT) return;
    for (let at = 0; at < this.#count; at++) if (this.#indices[at] === feature) return;
    this.#indices[this.#count] = feature;
    this.#values[this.#count++] = value;
  };
}

/** Guesses a root from the letters of an address. */
export class NameModel {
  readonly #state: NameModelState;
  readonly #reader: NameReader;
  readonly #rows: ByteRows;

  constructor(state: NameModelState) {
    this.#state = state;
    this.#reader = new NameReader(state.features);
    this.#rows = new ByteRows(state.linear.weights as Int8Array, state.roots.length, state.linear.scales);
  }

  /** A name with nothing to go on gets a low score. */
  guess(name: SiteName): Guess {
    const { roots, linear, slope, intercept } = this.#state;
    const scores = this.#rows.times(this.#reader.vectorOf(name));
    for (let root = 0; root < scores.length; root++) scores[root]! += linear.biases[root]!;
    softmax(scores);
    const best = argmax(scores);
    const odds = scores[best]! / (1.001 - scores[best]!);
    return { topic: roots[best]!, score: 1 / (1 + Math.exp(-slope * Math.log(odds) - intercept)) };
  }
}
