import type { Random } from "./random.js";
import { addScaled, dot, type SparseVector } from "./sparse-vector.js";

/** Classes solved together: one read of a row then serves eight dot products. */
export const LANES = 8;
const MAX_INNER_PASSES = 12;
/** A row this far beyond the margin is left out until the next full sweep. */
const SHRINK_MARGIN = 0.05;

export interface SvmData {
  readonly vectors: readonly SparseVector[];
  /** The rows to learn from; reshuffled at each sweep. */
  readonly rows: Int32Array;
  /** Of each row, with the constant 1 that carries the bias. */
  readonly squaredLengths: Float64Array;
  readonly featureCount: number;
  readonly tolerance: number;
  readonly maxSweeps: number;
  readonly random: Random;
}

/** One class against the rest, by row: +1 or −1, and 1 / (2 · cost). */
export interface SvmProblem {
  readonly signs: Int8Array;
  readonly softness: Float32Array;
}

interface Lane extends SvmProblem {
  readonly alphas: Float64Array;
  readonly active: Int32Array;
  activeCount: number;
  violation: number;
  solved: boolean;
}

/**
 * Dual coordinate descent for the squared hinge loss (Hsieh et al., 2008), for up to LANES classes. Sweeps over all
 * rows alternate with passes over the few near each margin. Gives `feature * LANES + lane`; the last feature is the bias.
 */
export function solveSvms(data: SvmData, problems: readonly SvmProblem[]): Float32Array {
  const weights = new Float32Array((data.featureCount + 1) * LANES);
  const column = new Float32Array(data.featureCount + 1);
  const lanes = problems.map(
    ({ signs, softness }): Lane => ({
      signs,
      softness,
      alphas: new Float64Array(data.vectors.length),
      active: new Int32Array(data.rows.length),
      activeCount: 0,
      violation: 0,
      solved: false,
    }),
  );
  for (let round = 0; round < data.maxSweeps && lanes.some((lane) => !lane.solved); round++) {
    sweep(data, lanes, weights);
    lanes.forEach((lane, index) => {
      lane.solved ||= lane.violation <= data.tolerance;
      if (lane.solved) return;
      // A class's own weights, side by side, fit the cache far better.
      for (let feature = 0; feature < column.length; feature++) column[feature] = weights[feature * LANES + index]!;
      const goal = Math.max(data.tolerance / 2, lane.violation / 10);
      for (let pass = 0; pass < MAX_INNER_PASSES && lane.violation > goal; pass++) refine(data, lane, column);
      for (let feature = 0; feature < column.length; feature++) weights[feature * LANES + index] = column[feature]!;
    });
  }
  return weights;
}

function sweep(data: SvmData, lanes: readonly Lane[], weights: Float32Array): void {
  const margins = new Float64Array(LANES);
  const biasAt = data.featureCount * LANES;
  for (const lane of lanes) {
    lane.activeCount = 0;
    lane.violation = 0;
  }
  data.random.shuffle(data.rows);
  for (const row of data.rows) {
    const vector = data.vectors[row]!;
    laneProducts(weights, vector, margins);
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes[index]!;
      if (lane.solved) continue;
      const change = step(data, lane, row, margins[index]! + weights[biasAt + index]!);
      if (change === 0) continue;
      addScaled(weights, vector, change, LANES, index);
      weights[biasAt + index]! += change;
    }
  }
}

function refine(data: SvmData, lane: Lane, column: Float32Array): void {
  const count = lane.activeCount;
  data.random.shuffle(lane.active, count);
  lane.activeCount = 0;
  lane.violation = 0;
  for (let position = 0; position < count; position++) {
    const row = lane.active[position]!;
    const vector = data.vectors[row]!;
    const change = step(data, lane, row, dot(column, vector) + column[data.featureCount]!);
    if (change === 0) continue;
    addScaled(column, vector, change);
    column[data.featureCount]! += change;
  }
}

/** Moves one row's dual variable, notes whether the row stays active, and gives the multiple of it to add. */
function step(data: SvmData, lane: Lane, row: number, margin: number): number {
  const alpha = lane.alphas[row]!;
  const sign = lane.signs[row]!;
  const softness = lane.softness[row]!;
  const gradient = sign * margin - 1 + alpha * softness;
  if (alpha > 0 || gradient < SHRINK_MARGIN) lane.active[lane.activeCount++] = row;
  if (alpha === 0 && gradient >= 0) return 0;
  const violation = Math.abs(gradient);
  if (violation > lane.violation) lane.violation = violation;
  // An update costs more than the dot product, and one this small changes nothing that matters.
  if (violation < data.tolerance / 8) return 0;
  const next = Math.max(0, alpha - gradient / (data.squaredLengths[row]! + softness));
  lane.alphas[row] = next;
  return (next - alpha) * sign;
}

/** Written out so that the eight sums stay in registers. */
function laneProducts(weights: Float32Array, { indices, values }: SparseVector, margins: Float64Array): void {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let s4 = 0;
  let s5 = 0;
  let s6 = 0;
  let s7 = 0;
  for (let at = 0; at < indices.length; at++) {
    const start = indices[at]! << 3;
    const value = values[at]!;
    s0 += value * weights[start]!;
    s1 += value * weights[start | 1]!;
    s2 += value * weights[start | 2]!;
    s3 += value * weights[start | 3]!;
    s4 += value * weights[start | 4]!;
    s5 += value * weights[start | 5]!;
    s6 += value * weights[start | 6]!;
    s7 += value * weights[start | 7]!;
  }
  margins[0] = s0;
  margins[1] = s1;
  margins[2] = s2;
  margins[3] = s3;
  margins[4] = s4;
  margins[5] = s5;
  margins[6] = s6;
  margins[7] = s7;
}
