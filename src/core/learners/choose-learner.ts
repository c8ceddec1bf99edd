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
  readonly name: string;
  /** Every option, checked, with defaults filled in. */
  readonly options: LearnerOptions;
  readonly weighting: PreferredWeighting;
  readonly needsCounts: boolean;
  readonly scores: ScoreScale;
  fit(set: TrainingSet, context: FitContext): Fitted;
}

export function learnerNamed(table: LearnerTable, name: string): AnyLearner {
  const learner = table.get(name);
  if (learner !== undefined) return learner;
  throw new UsageError("unknown-learner", `There is no learner ${JSON.stringify(name)}.`, {
    value: name,
    remedy: `Choose one of: ${[...table.keys()].join(", ")}.`,
  });
}

export function chooseFrom(table: LearnerTable, typedName: string, given: object): ChosenLearner {
  const name = typedName.trim().toLowerCase();
  const learner = learnerNamed(table, name);
  const options = readOptions(`The learner ${name}`, learner.options, given);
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
