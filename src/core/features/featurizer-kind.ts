import type { Storable } from "../typed-arrays.js";
import type { Document } from "./document.js";
import type { Resources } from "./resources.js";
import type { VectorWriter } from "./vector-writer.js";

export type FeaturizerOptions = { readonly [option: string]: Storable | undefined };

/** Where a featurizer writes its part of a vector: its own features, counted from 0, in ascending order. */
export type FeaturizerOutput = Pick<VectorWriter, "push">;

/**
 * One kind of feature. Training shows each page to a collector once and then drops the page, so that a large
 * corpus fits in memory and every fold and candidate recipe is fitted from the same reading.
 * `tokenFeaturizer` and `fixedFeaturizer` implement this for the two usual cases.
 */
export interface FeaturizerKind<Options, State extends Storable> {
  readonly defaults: Options;
  /** The options that only `fit` looks at. Featurizers that differ in nothing else share a collector. */
  readonly fitOptions?: readonly string[];
  collect(options: Options, resources: Resources): Promise<FeaturizerCollector<Options, State>>;
  load(state: State, resources: Resources): Promise<FeaturizerReader>;
}

export interface FeaturizerCollector<Options, State extends Storable> {
  /** Keeps what it needs of the next row. */
  add(document: Document): void;
  fit(sample: Sample, options: Options): FittedFeaturizer<State>;
}

/** The rows to learn from, by the order in which they were added. */
export interface Sample {
  readonly rows: readonly number[];
  /** The classes of each of `rows`. */
  readonly classes: readonly (readonly number[])[];
  readonly classCount: number;
}

export interface FittedFeaturizer<State extends Storable> {
  readonly size: number;
  /** Writes any added row exactly as the loaded featurizer would read its page. */
  write(row: number, output: FeaturizerOutput): void;
  nameOf(feature: number): string;
  state(): State;
}

export interface FeaturizerReader {
  /** How many features the featurizer has. */
  readonly size: number;
  read(document: Document, output: FeaturizerOutput): void;
  nameOf(feature: number): string;
  /**
   * Shares out the sum of `weightOf(feature)` times the value that `read` writes among the words that caused it,
   * adding to `credits`, which has a place for each of `document.words`.
   */
  attribute?(document: Document, weightOf: (feature: number) => number, credits: Float32Array): void;
}
