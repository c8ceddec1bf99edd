import { choiceOption, flagOption, numberOption, type OptionSpec, type OptionSpecs } from "../options.js";
import type { LinearState } from "./linear-scorer.js";

export type Precision = "float32" | "int8";

export const precisionOption: OptionSpec<Precision> = choiceOption(
  ["float32", "int8"],
  "how weights are stored; int8 takes about a quarter of the space",
);

export function linearState(
  weights: Float32Array,
  biases: Float32Array,
  precision: Precision = "float32",
): LinearState {
  if (precision === "float32") return { kind: "linear", weights, biases };
  const width = biases.length;
  const bytes = new Int8Array(weights.length);
  // A scale for each feature keeps the small weights of rare words from rounding to nothing.
  const scales = new Float32Array(weights.length / width);
  for (let feature = 0; feature < scales.length; feature++) {
    const start = feature * width;
    let largest = 0;
    for (let at = start; at < start + width; at++) largest = Math.max(largest, Math.abs(weights[at]!));
    if (largest === 0) continue;
    scales[feature] = largest / 127;
    for (let at = start; at < start + width; at++) bytes[at] = Math.round((weights[at]! * 127) / largest);
  }
  return { kind: "linear", weights: bytes, scales, biases };
}

/** Makes each class without rows score `gap` less than the mean of the others on any vector, so it never wins. */
export function demoteEmptyClasses(
  weights: Float32Array,
  biases: Float32Array,
  totals: Float64Array,
  gap: number,
): void {
  const filled = [...totals.keys()].filter((classIndex) => totals[classIndex]! > 0);
  const empty = [...totals.keys()].filter((classIndex) => totals[classIndex] === 0);
  if (empty.length === 0) return;
  const fill = (values: Float32Array, start: number, offset: number): void => {
    let mean = 0;
    for (const classIndex of filled) mean += values[start + classIndex]! / filled.length;
    for (const classIndex of empty) values[start + classIndex] = mean + offset;
  };
  for (let start = 0; start < weights.length; start += biases.length) fill(weights, start, 0);
  fill(biases, 0, -gap);
}

/** What the SVM and logistic regression share: both weigh mistakes against the size of the weights. */
export type PenaltyOptions = { c: number; balance: boolean };

export function penaltyOptions(defaultCost: number): OptionSpecs<PenaltyOptions> {
  return {
    c: numberOption(defaultCost, { above: 0, max: 1e6 }, "the cost of a mistake; lower gives a smoother model"),
    balance: flagOption(true, "give small classes as much say as large ones"),
  };
}
