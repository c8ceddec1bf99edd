import type { SparseVector } from "../learners/sparse-vector.js";
import type { Document } from "./document.js";
import type { FeaturizerReader } from "./featurizer-kind.js";
import { loadFeaturizerKind } from "./featurizer-kinds.js";
import { type FeatureState, type FeaturizerPlacement, featureName } from "./featurizer-recipe.js";
import type { Resources } from "./resources.js";
import { SHARES, type SharesState, sharesReader } from "./shares-reader.js";
import { VectorWriter } from "./vector-writer.js";

/** Fitted featurizers, loaded: turns a page into the vector that a learner scores. */
export class FeatureSpace {
  readonly size: number;
  private readonly writer = new VectorWriter();
  private readonly scales: Float64Array;

  static async load(state: FeatureState, resources: Resources): Promise<FeatureSpace> {
    const readers = state.map(async (featurizer) => {
      if (featurizer.kind !== SHARES)
        return (await loadFeaturizerKind(featurizer.kind)).load(featurizer.state, resources);
      const head = featurizer.state as SharesState;
      return sharesReader(head, await FeatureSpace.load(head.features, resources), resources);
    });
    return new FeatureSpace(state, await Promise.all(readers));
  }

  private constructor(
    readonly blocks: readonly FeaturizerPlacement[],
    private readonly readers: readonly FeaturizerReader[],
  ) {
    if (blocks.some(({ size }, featurizer) => size !== readers[featurizer]!.size))
      throw new Error("a featurizer has the wrong size");
    this.size = blocks.reduce((sum, featurizer) => sum + featurizer.size, 0);
    this.scales = new Float64Array(blocks.length);
  }

  /** Valid until the next call. */
  vectorOf(document: Document): SparseVector {
    const { blocks, readers, writer } = this;
    writer.clear();
    for (let featurizer = 0; featurizer < blocks.length; featurizer++) {
      const { size, weight, unitLength } = blocks[featurizer]!;
      readers[featurizer]!.read(document, writer);
      this.scales[featurizer] = writer.endPart(size, weight, unitLength);
    }
    return writer.view();
  }

  /** The kinds of the featurizers that gave a vector any feature. */
  kindsIn({ indices }: SparseVector): string[] {
    const kinds: string[] = [];
    let [at, end] = [0, 0];
    for (const { kind, size } of this.blocks) {
      end += size;
      if (indices[at]! < end) kinds.push(kind);
      while (indices[at]! < end) at++;
    }
    return kinds;
  }

  nameOf(feature: number): string {
    return featureName(this.blocks, this.readers, feature);
  }

  /** Each word's share of the page's score under the given weights. */
  attribute(document: Document, weightOf: (feature: number) => number): Float32Array {
    const credits = new Float32Array(document.words.count);
    this.vectorOf(document);
    let offset = 0;
    for (const [featurizer, reader] of this.readers.entries()) {
      reader.attribute?.(document, (feature) => this.scales[featurizer]! * weightOf(offset + feature), credits);
      offset += this.blocks[featurizer]!.size;
    }
    return credits;
  }
}
