import type { Storable } from "../typed-arrays.js";
import type { Document } from "./document.js";
import type { Resources } from "./resources.js";
import type { VectorWriter } from "./vector-writer.js";

export type BlockOptions = { readonly [option: string]: Storable | undefined };

/** Where a block writes its part of a vector: its own features, counted from 0, in ascending order. */
export type BlockOutput = Pick<VectorWriter, "push">;

/**
 * One kind of feature. Training shows each page to a collector once and then drops the page, so that a large
 * corpus fits in memory and every fold and candidate recipe is fitted from the same reading.
 * `tokenBlock` and `fixedBlock` implement this for the two usual cases.
 */
export interface BlockKind<Options, State extends Storable> {
  readonly defaults: Options;
  /** The options that only `fit` looks at. Blocks that differ in nothing else share a collector. */
  readonly fitOptions?: readonly string[];
  collect(options: Options, resources: Resources): Promise<BlockCollector<Options, State>>;
  load(state: State, resources: Resources): Promise<BlockReader>;
}

export interface BlockCollector<Options, State extends Storable> {
  /** Keeps what it needs of the next row. */
  add(document: Document): void;
  fit(sample: Sample, options: Options): FittedBlock<State>;
}

/** The rows to learn from, by the order in which they were added. */
export interface Sample {
  readonly rows: readonly number[];
  /** The classes of each of `rows`. */
  readonly classes: readonly (readonly number[])[];
  readonly classCount: number;
}

export interface FittedBlock<State extends Storable> {
  readonly size: number;
  /** Writes any added row exactly as the loaded block would read its page. */
  write(row: number, output: BlockOutput): void;
  nameOf(feature: number): string;
  state(): State;
}

export interface BlockReader {
  /** How many features the block has. */
  readonly size: number;
  read(document: Document, output: BlockOutput): void;
  nameOf(feature: number): string;
  /**
   * Shares out the sum of `weightOf(feature)` times the value that `read` writes among the words that caused it,
   * adding to `credits`, which has a place for each of `document.words`.
   */
  attribute?(document: Document, weightOf: (feature: number) => number, credits: Float32Array): void;
}
