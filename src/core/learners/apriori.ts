import { type InvertedIndex, rowsHolding } from "./inverted-index.js";

export interface TermSet {
  /** Ascending. */
  readonly terms: readonly number[];
  /** The rows of the class that hold every term. */
  readonly ownRows: Int32Array;
  /** The weight of those rows, and of all rows that hold every term. */
  readonly own: number;
  readonly all: number;
}

export interface Mining {
  readonly index: InvertedIndex;
  readonly weights: Float64Array;
  /** For each term, the weight of the rows that hold it. */
  readonly termWeights: Float64Array;
  readonly confidence: number;
  readonly size: number;
  readonly candidates: number;
}

/**
 * Apriori (Agrawal and Srikant, 1994) for one class: the frequent term sets that reach the confidence. Such a set is
 * not extended, as its supersets add nothing. On text nearly any common words are frequent together, so only the
 * `candidates` most promising sets of a level go on to the next.
 */
export function confidentSets(
  mining: Mining,
  classIndex: InvertedIndex,
  classRows: number[],
  minWeight: number,
): TermSet[] {
  const isConfident = (set: TermSet): boolean => set.own >= mining.confidence * set.all - 1e-9;
  const promise = (set: TermSet): number => set.own * (set.own / set.all) ** 2;
  const found: TermSet[][] = [];
  let level: TermSet[] = [];
  for (let term = 0; term < mining.termWeights.length; term++) {
    if (classIndex.starts[term] === classIndex.starts[term + 1]) continue;
    const ownRows = rowsHolding(classIndex, term).map((at) => classRows[at]!);
    const own = weigh(mining, ownRows);
    if (own >= minWeight) level.push({ terms: [term], ownRows, own, all: mining.termWeights[term]! });
  }
  for (let size = 1; level.length > 0; size++) {
    found.push(level.filter(isConfident));
    const open = level.filter((set) => !isConfident(set)).sort((a, b) => promise(b) - promise(a));
    level = size < mining.size ? joinSets(mining, open.slice(0, mining.candidates), minWeight) : [];
  }
  return found.flat();
}

/** Joins sets that differ in their last term alone, and keeps the frequent results. */
function joinSets(mining: Mining, sets: readonly TermSet[], minWeight: number): TermSet[] {
  const joined: TermSet[] = [];
  const holdsFirst = new Uint8Array(mining.weights.length);
  const withRows = sets.map((set) => ({
    ...set,
    rows: rowsHoldingAll(mining.index, set.terms),
    stem: set.terms.slice(0, -1).join(),
  }));
  for (const first of withRows) {
    for (const row of first.rows) holdsFirst[row] = 1;
    for (const second of withRows) {
      if (second.stem !== first.stem || second.terms.at(-1)! <= first.terms.at(-1)!) continue;
      const own = weigh(mining, second.ownRows, holdsFirst);
      if (own < minWeight) continue;
      const ownRows = second.ownRows.filter((row) => holdsFirst[row] === 1);
      joined.push({
        terms: [...first.terms, second.terms.at(-1)!],
        ownRows,
        own,
        all: weigh(mining, second.rows, holdsFirst),
      });
    }
    for (const row of first.rows) holdsFirst[row] = 0;
  }
  return joined;
}

function rowsHoldingAll(index: InvertedIndex, terms: readonly number[]): Int32Array {
  return terms
    .map((term) => rowsHolding(index, term))
    .reduce((rows, others) => {
      let at = 0;
      return rows.filter((row) => {
        while (at < others.length && others[at]! < row) at++;
        return others[at] === row;
      });
    });
}

export function weigh({ weights }: Pick<Mining, "weights">, rows: Int32Array, marked?: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < rows.length; at++) sum += weights[rows[at]!]! * (marked === undefined ? 1 : marked[rows[at]!]!);
  return sum;
}
