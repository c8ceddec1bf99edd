import type { Storable } from "../storable.js";
import type { SparseVector } from "./sparse-vector.js";

export interface TrainingSet {
  readonly vectors: readonly SparseVector[];
  /** The classes of each row: one, or several where a row has several labels. */
  readonly classes: readonly (readonly number[])[];
  /** How much each row counts; 1 where absent. */
  readonly weights?: Float32Array;
  readonly featureCount: number;
  readonly classCount: number;
}

export interface FitContext {
  readonly seed: number;
  /** Called now and then with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

export interface Scorer {
  /** One finite score a class, higher for the likelier. Calibration turns them into probabilities. */
  score(vector: SparseVector): Float32Array;
  /** How much one unit of a feature speaks for a class, where the learner can say. */
  weightOf?(feature: number, classIndex: number): number;
}

/** Fitting gives plain data, which is what the model file stores; only that data can be made to score. */
export interface Learner<Options, State extends Storable> {
  readonly defaults: Options;
  fit(set: TrainingSet, options: Options, context: FitContext): State;
  load(state: State): Scorer;
}
