import { addDense, denseDot, setLength } from "../../core/learners/dense-vector.js";
import type { Random } from "../../core/learners/random.js";
import type { SparseVector } from "../../core/learners/sparse-vector.js";

const ROUNDS = 3;
/** What is left of a direction after the earlier ones is rounding error if it is this short. */
const NEGLIGIBLE = 1e-4;

/** Rows that are centred together. */
export type Cohort = string | undefined;

/**
 * The few directions in which some rows differ most, each row taken from the mean of its cohort. They are found by
 * randomised subspace iteration (Halko, Martinsson and Tropp, "Finding Structure with Randomness", 2011).
 */
export class PrincipalAxes {
  readonly count: number;
  /** For each feature, its part in every axis. */
  #loadings: Float32Array;
  #means = new Map<Cohort, Float32Array>();

  constructor(rows: readonly SparseVector[], cohorts: readonly Cohort[], width: number, most: number, random: Random) {
    const count = Math.min(most, rows.length - 1);
    this.count = count;
    this.#loadings = Float32Array.from({ length: width * count }, () => random.next() - 0.5);
    for (let round = 0; round < ROUNDS; round++) {
      this.#centre(rows, cohorts);
      const places = orthonormal(rows.map((row, at) => this.project(row, cohorts[at])));
      this.#loadings = this.#loadingsFor(rows, places);
    }
    this.#centre(rows, cohorts);
  }

  /** All zeros for a row of an unknown cohort, which has nothing to be compared with. */
  project(row: SparseVector, cohort: Cohort): Float32Array {
    const mean = this.#means.get(cohort);
    if (!mean) return new Float32Array(this.count);
    const place = this.#times(row);
    addDense(place, mean, -1);
    return place;
  }

  #times({ indices, values }: SparseVector): Float32Array {
    const [count, loadings] = [this.count, this.#loadings];
    const place = new Float32Array(count);
    for (let at = 0; at < indices.length; at++) {
      const start = indices[at]! * count;
      const value = values[at]!;
      for (let axis = 0; axis < count; axis++) place[axis]! += value * loadings[start + axis]!;
    }
    return place;
  }

  #centre(rows: readonly SparseVector[], cohorts: readonly Cohort[]): void {
    const sizes = new Map<Cohort, number>();
    for (const cohort of cohorts) sizes.set(cohort, (sizes.get(cohort) ?? 0) + 1);
    this.#means = new Map([...sizes.keys()].map((cohort) => [cohort, new Float32Array(this.count)]));
    for (const [at, cohort] of cohorts.entries()) {
      addDense(this.#means.get(cohort)!, this.#times(rows[at]!), 1 / sizes.get(cohort)!);
    }
  }

  /** Each axis is the sum of the rows, weighted by their places on it, at unit length. */
  #loadingsFor(rows: readonly SparseVector[], places: readonly Float32Array[]): Float32Array {
    const { count } = this;
    const loadings = this.#loadings.fill(0);
    for (const [row, { indices, values }] of rows.entries()) {
      const place = places[row]!;
      for (let at = 0; at < indices.length; at++) {
        const start = indices[at]! * count;
        const value = values[at]!;
        for (let axis = 0; axis < count; axis++) loadings[start + axis]! += value * place[axis]!;
      }
    }
    const squares = new Float64Array(count);
    for (let at = 0; at < loadings.length; at++) squares[at % count]! += loadings[at]! ** 2;
    const scales = squares.map((squared) => (squared > 0 ? 1 / Math.sqrt(squared) : 0));
    for (let at = 0; at < loadings.length; at++) loadings[at]! *= scales[at % count]!;
    return loadings;
  }
}

/** The rows again, after Gram-Schmidt on their columns. */
function orthonormal(rows: readonly Float32Array[]): Float32Array[] {
  const columns = transposed(rows);
  for (const [axis, column] of columns.entries()) {
    setLength(column, 1);
    for (const earlier of columns.slice(0, axis)) addDense(column, earlier, -denseDot(column, earlier));
    setLength(column, denseDot(column, column) > NEGLIGIBLE ** 2 ? 1 : 0);
  }
  return transposed(columns);
}

function transposed(rows: readonly Float32Array[]): Float32Array[] {
  return Array.from(rows[0]!, (_value, column) => Float32Array.from(rows, (row) => row[column]!));
}
