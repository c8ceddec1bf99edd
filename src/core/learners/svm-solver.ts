import { LANES, type LaneTable } from "./lane-table.js";
import type { Random } from "./random.js";
import type { SparseVector } from "./sparse-vector.js";

const MAX_INNER_PASSES = 12;
/** A row this far beyond every margin is left out until the next full sweep. */
const SHRINK_MARGIN = 0.05;

export interface SvmData {
  readonly vectors: readonly SparseVector[];
  /** The rows to learn from. */
  readonly rows: Int32Array;
  /** Of each row, with the constant 1 that carries the bias. */
  readonly squaredLengths: Float64Array;
  readonly tolerance: number;
  readonly maxSweeps: number;
  readonly random: Random;
}

/** Up to `LANES` classes, each against the rest. The arrays are indexed by `row * LANES + lane`. */
export interface SvmProblems {
  readonly count: number;
  /** +1 or −1. */
  readonly signs: Int8Array;
  /** 1 / (2 · cost). */
  readonly softness: Float32Array;
}

/** Dual coordinate descent for the squared hinge loss (Hsieh et al., 2008), for several classes at once. */
export class SvmSolver {
  private readonly biases = new Float64Array(LANES);
  private readonly alphas: Float64Array;
  private readonly active: Int32Array;
  private activeCount = 0;

  constructor(
    private readonly data: SvmData,
    private readonly problems: SvmProblems,
    private readonly table: LaneTable,
  ) {
    this.alphas = new Float64Array(problems.signs.length);
    this.active = new Int32Array(data.rows.length);
  }

  /** Fills the table, and returns the biases. Sweeps over all rows alternate with passes over those near a margin. */
  solve(): Float64Array {
    const { rows, tolerance, maxSweeps } = this.data;
    this.table.weights.fill(0);
    for (let sweep = 0; sweep < maxSweeps; sweep++) {
      this.active.set(rows);
      this.activeCount = rows.length;
      let violation = this.pass();
      if (violation <= tolerance) break;
      const goal = Math.max(tolerance / 2, violation / 10);
      for (let pass = 0; pass < MAX_INNER_PASSES && violation > goal; pass++) violation = this.pass();
    }
    return this.biases;
  }

  /** Moves the dual variables of each active row, and returns how far the worst was from its optimum. */
  private pass(): number {
    const { data, table, active, alphas, biases } = this;
    const { count, signs, softness } = this.problems;
    const { lanes } = table;
    const visited = this.activeCount;
    let worst = 0;
    data.random.shuffle(active, visited);
    this.activeCount = 0;
    for (let position = 0; position < visited; position++) {
      const row = active[position]!;
      let isActive = false;
      let isChanged = false;
      table.multiply(data.vectors[row]!);
      for (let lane = 0, at = row * LANES; lane < count; lane++, at++) {
        const alpha = alphas[at]!;
        const gradient = signs[at]! * (lanes[lane]! + biases[lane]!) - 1 + alpha * softness[at]!;
        lanes[lane] = 0;
        if (alpha > 0 || gradient < SHRINK_MARGIN) isActive = true;
        if (alpha === 0 && gradient >= 0) continue;
        worst = Math.max(worst, Math.abs(gradient));
        alphas[at] = Math.max(0, alpha - gradient / (data.squaredLengths[row]! + softness[at]!));
        lanes[lane] = (alphas[at]! - alpha) * signs[at]!;
        biases[lane]! += lanes[lane]!;
        isChanged = true;
      }
      if (isChanged) table.addScaled();
      if (isActive) active[this.activeCount++] = row;
    }
    return worst;
  }
}
