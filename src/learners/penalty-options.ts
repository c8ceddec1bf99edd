import { flagOption, numberOption, type OptionSpecs } from "./option-specs.js";

/** What the SVM and logistic regression share: both weigh mistakes against the size of the weights. */
export type PenaltyOptions = { c: number; balance: boolean };

export function penaltyOptions(defaultCost: number): OptionSpecs<PenaltyOptions> {
  return {
    c: numberOption(defaultCost, { above: 0, max: 1e6 }, "the cost of a mistake; lower gives a smoother model"),
    balance: flagOption(true, "give small classes as much say as large ones"),
  };
}
