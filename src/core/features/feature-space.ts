import type { SparseVector } from "../learners/sparse-vector.js";
import type { BlockReader } from "./block-kind.js";
import { loadBlockKind } from "./block-kinds.js";
import { type BlockPlacement, type FeatureState, featureName } from "./block-recipe.js";
import type { Document } from "./document.js";
import type { Resources } from "./resources.js";
import { VectorWriter } from "./vector-writer.js";

/** Fitted blocks, loaded: turns a page into the vector that a learner scores. */
export class FeatureSpace {
  readonly size: number;
  private readonly writer = new VectorWriter();
  private readonly scales: Float64Array;

  static async load(state: FeatureState, resources: Resources): Promise<FeatureSpace> {
    const readers = state.map(async (block) => (await loadBlockKind(block.kind)).load(block.state, resources));
    return new FeatureSpace(state, await Promise.all(readers));
  }

  private constructor(
    readonly blocks: readonly BlockPlacement[],
    private readonly readers: readonly BlockReader[],
  ) {
    if (blocks.some(({ size }, block) => size !== readers[block]!.size)) throw new Error("a block has the wrong size");
    this.size = blocks.reduce((sum, block) => sum + block.size, 0);
    this.scales = new Float64Array(blocks.length);
  }

  /** Valid until the next call. */
  vectorOf(document: Document): SparseVector {
    const { blocks, readers, writer } = this;
    writer.clear();
    for (let block = 0; block < blocks.length; block++) {
      const { size, weight, unitLength } = blocks[block]!;
      readers[block]!.read(document, writer);
      this.scales[block] = writer.endBlock(size, weight, unitLength);
    }
    return writer.view();
  }

  /** The kinds of the blocks that gave a vector any feature. */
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
    for (const [block, reader] of this.readers.entries()) {
      reader.attribute?.(document, (feature) => this.scales[block]! * weightOf(offset + feature), credits);
      offset += this.blocks[block]!.size;
    }
    return credits;
  }
}
