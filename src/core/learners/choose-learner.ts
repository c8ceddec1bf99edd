import { UsageError } from "../errors.js";
import { readOptions } from "../options.js";
import type { Storable } from "../typed-arrays.js";
import type { FitContext, Learner, PreferredWeighting, ScoreScale, TrainingSet } from "./learner.js";

export type LearnerOptions = { readonly [name: string]: Storable };
export type AnyLearner = Learner<LearnerOptions, Storable>;
export type LearnerTable = ReadonlyMap<string, AnyLearner>;

/** What a model file stores of a learner. */
export type Fitted = { readonly learner: string; readonly state: Storable };

export interface ChosenLearner {
  /** Never an alias. */
  readonly name: string;
  /** Every option, checked, with defaults filled in. */
  readonly options: LearnerOptions;
  readonly weighting: PreferredWeighting;
  readonly needsCounts: boolean;
  readonly scores: ScoreScale;
  fit(set: TrainingSet, context: FitContext): Fitted;
}

interface Alias {
  readonly learner: string;
  readonly options: Readonly<Record<string, string>>;
}

/** Methods that have a name of their own in the textbooks, and are a learner with an option set. */
export const LEARNER_ALIASES: ReadonlyMap<string, Alias> = new Map<string, Alias>([
  ["id3", { learner: "tree", options: { criterion: "gain" } }],
  ["c4.5", { learner: "tree", options: { criterion: "gain-ratio" } }],
  ["cart", { learner: "tree", options: { criterion: "gini" } }],
  ["mahalanobis", { learner: "min-distance", options: { metric: "mahalanobis" } }],
]);

export function learnerNamed(table: LearnerTable, name: string): AnyLearner {
  const learner = table.get(name);
  if (learner !== undefined) return learner;
  throw new UsageError("unknown-learner", `There is no learner ${JSON.stringify(name)}.`, {
    value: name,
    remedy: `Choose one of: ${[...table.keys(), ...LEARNER_ALIASES.keys()].join(", ")}.`,
  });
}

export function chooseFrom(table: LearnerTable, typedName: string, given: object): ChosenLearner {
  const typed = typedName.trim().toLowerCase();
  const { learner: name, options: fixed } = LEARNER_ALIASES.get(typed) ?? { learner: typed, options: {} };
  const learner = learnerNamed(table, name);
  const options = readOptions(`The learner ${typed}`, learner.options, { ...fixed, ...given });
  for (const [option, value] of Object.entries(fixed)) {
    if (options[option] === value) continue;
    throw new UsageError("invalid-option", `The learner ${typed} is ${name} with ${option}=${value}.`, {
      value: options[option],
      remedy: `Leave ${option} out, or choose the learner ${name}.`,
    });
  }
  return {
    name,
    options,
    weighting: learner.weighting(options),
    needsCounts: learner.needsCounts,
    scores: learner.scores,
    fit(set: TrainingSet, context: FitContext): Fitted {
      const state = learner.fit(set, options, context);
      context.onProgress?.(1);
      return { learner: name, state };
    },
  };
}
