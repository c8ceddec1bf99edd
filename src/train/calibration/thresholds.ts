import { argmax } from "../../core/learners/softmax.js";
import type { ScoredRow } from "./scored-row.js";

const CANDIDATES = [0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7, 0.25, 0.75, 0.2, 0.8];
/** A class leaves the shared threshold only to gain about this many right answers; less would be chance. */
const LEAST_GAIN = 3;

interface Tally {
  accepted: number;
  right: number;
}

/** The thresholds that give the best micro-averaged F1. The rows' scores are probabilities. */
export function fitThresholds(
  rows: readonly ScoredRow[],
  classCount: number,
): { thresholds: Float32Array; parentThreshold: number } {
  const tallies = talliesOf(rows, classCount);
  const wanted = rows.reduce((sum, { classes }) => sum + classes.length, 0);
  const f1s = Float32Array.from(CANDIDATES, (_, candidate) => {
    const sum = (key: keyof Tally): number => tallies.reduce((total, ofClass) => total + ofClass[candidate]![key], 0);
    return (2 * sum("right")) / (sum("accepted") + wanted);
  });
  const shared = argmax(f1s);
  const thresholds = Float32Array.from(tallies, (ofClass) => {
    // Near its best, micro-F1 rises with each right answer and falls by half of itself with each answer given.
    const gains = Float32Array.from(ofClass, ({ accepted, right }) => 2 * right - f1s[shared]! * accepted);
    const own = argmax(gains);
    return CANDIDATES[gains[own]! - gains[shared]! >= LEAST_GAIN ? own : shared]!;
  });
  return { thresholds, parentThreshold: CANDIDATES[shared]! };
}

/** By class and candidate. A row's best class is accepted whatever the threshold. */
function talliesOf(rows: readonly ScoredRow[], classCount: number): Tally[][] {
  const tallies = Array.from({ length: classCount }, () => CANDIDATES.map(() => ({ accepted: 0, right: 0 })));
  const lowest = Math.min(...CANDIDATES);
  rows.forEach(({ scores, classes }) => {
    const best = argmax(scores);
    for (let at = 0; at < classCount; at++) {
      if (at === best || scores[at]! >= lowest)
        count(tallies[at]!, at === best ? 1 : scores[at]!, classes.includes(at));
    }
  });
  return tallies;
}

function count(tallies: readonly Tally[], probability: number, isRight: boolean): void {
  for (let candidate = 0; candidate < CANDIDATES.length; candidate++) {
    if (probability < CANDIDATES[candidate]!) continue;
    tallies[candidate]!.accepted++;
    tallies[candidate]!.right += Number(isRight);
  }
}
