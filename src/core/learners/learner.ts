import type { OptionSpecs } from "../options.js";
import type { Storable } from "../typed-arrays.js";
import type { SparseVector } from "./sparse-vector.js";

/** What features and classes are called, by index. Only rules, which people read and write, need it. */
export interface Names {
  readonly features: readonly string[];
  readonly classes: readonly string[];
  /** Finds a term as a person wrote it, in place of a search of `features`. Undefined means that no page holds it. */
  readonly featureOf?: (term: string) => number | undefined;
}

export interface TrainingSet {
  readonly vectors: readonly SparseVector[];
  /** The classes of each row: one, or several where a row has several labels. A class may have no rows. */
  readonly classes: readonly (readonly number[])[];
  /** How much each row counts; 1 where absent. */
  readonly weights?: Float32Array;
  /** Rows with the same number, such as the pages of a site, stay on one side when a learner holds rows out. */
  readonly groups?: Int32Array;
  readonly featureCount: number;
  readonly classCount: number;
}

export interface FitContext {
  readonly seed: number;
  /** Called now and then with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
  /** Needed by the `rules` learner alone. */
  readonly names?: Names;
}

export interface Scorer {
  /** One finite score a class, higher for the likelier. Calibration turns them into probabilities. */
  score(vector: SparseVector): Float32Array;
  /** How much one unit of a feature speaks for a class, where the learner can say. */
  weightOf?(feature: number, classIndex: number): number;
  /** The model as text that the `rules` learner reads back to the same scores. */
  printRules?(names: Names): string;
}

/** The term weighting that suits a learner when the user names none. `tf-idf` is sublinear and of unit length. */
export type PreferredWeighting = "tf-idf" | "counts" | "binary";

/** Log-odds give probabilities through softmax, margins do once scaled, and shares are never negative. */
export type ScoreScale = "log-odds" | "margins" | "shares";

/** Fitting gives plain data, which is what the model file stores; only that data can be made to score. */
export interface Learner<Options, State extends Storable> {
  readonly summary: string;
  readonly options: OptionSpecs<Options>;
  weighting(options: Options): PreferredWeighting;
  /** True where values are read as amounts of a term. Negative values, as in embeddings, then count as absent. */
  readonly needsCounts: boolean;
  readonly scores: ScoreScale;
  fit(set: TrainingSet, options: Options, context: FitContext): State;
  load(state: State): Scorer;
}
