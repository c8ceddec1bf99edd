import { ABSENT, HashIndex } from "../../dist/core/text/hash-index.js";
import { enlarged } from "../../dist/core/typed-arrays.js";

const LARGEST_WEIGHT = 127;
/** Turns a cue into its twin. */
const TWIN = 0x5bd1e995;

/**
 * A perceptron's weights by cue and tag, and their average over all steps. In a foreign example each cue also has a
 * twin, which soaks up what holds only there and is dropped at the end: Daumé, "Frustratingly Easy Domain Adaptation" (2007).
 */
export class AveragedWeights {
  private readonly rows = new HashIndex();
  private readonly cues: { cue: number; isTwin: boolean; updates: number }[] = [];
  private weights = new Float32Array(0);
  /** The sum of each change times the step that made it, from which the average follows. */
  private timed = new Float64Array(0);
  private step = 0;

  constructor(private readonly tagCount: number) {}

  score(cues: readonly number[], isForeign: boolean, scores: Float32Array): void {
    this.step++;
    scores.fill(0);
    for (const cue of cues) {
      this.addRow(cue, scores);
      if (isForeign) this.addRow(cue ^ TWIN, scores);
    }
  }

  update(cues: readonly number[], isForeign: boolean, right: number, wrong: number): void {
    for (const cue of cues) {
      this.shift(cue, false, right, wrong);
      if (isForeign) this.shift(cue ^ TWIN, true, right, wrong);
    }
  }

  /** The averages of the cues that matter most, scaled to fit a byte. */
  strongest(count: number): { cues: number[]; weights: number[] } {
    const { tagCount, weights, timed, step } = this;
    const averages = weights.map((weight, cell) => weight - timed[cell]! / step);
    const kept = this.cues
      .map((entry, row) => {
        const own = averages.subarray(row * tagCount, (row + 1) * tagCount);
        const largest = own.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
        return { ...entry, own, largest, worth: largest * Math.sqrt(entry.updates) };
      })
      .filter(({ isTwin }) => !isTwin)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, count);
    const scale = LARGEST_WEIGHT / kept.reduce((most, { largest }) => Math.max(most, largest), 0);
    return {
      cues: kept.map(({ cue }) => cue),
      weights: kept.flatMap(({ own }) => Array.from(own, (weight) => Math.round(weight * scale))),
    };
  }

  private addRow(cue: number, scores: Float32Array): void {
    const { tagCount, weights } = this;
    const row = this.rows.get(cue);
    if (row !== ABSENT) for (let tag = 0; tag < tagCount; tag++) scores[tag]! += weights[row * tagCount + tag]!;
  }

  private shift(cue: number, isTwin: boolean, right: number, wrong: number): void {
    let row = this.rows.get(cue);
    if (row === ABSENT) {
      row = this.cues.push({ cue, isTwin, updates: 0 }) - 1;
      this.rows.set(cue, row);
      this.weights = enlarged(this.weights, this.cues.length * this.tagCount);
      this.timed = enlarged(this.timed, this.cues.length * this.tagCount);
    }
    this.cues[row]!.updates++;
    const start = row * this.tagCount;
    this.weights[start + right]!++;
    this.weights[start + wrong]!--;
    this.timed[start + right]! += this.step;
    this.timed[start + wrong]! -= this.step;
  }
}
