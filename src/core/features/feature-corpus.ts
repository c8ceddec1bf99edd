import { UsageError } from "../errors.js";
import type { SparseVector } from "../learners/sparse-vector.js";
import type { Storable } from "../typed-arrays.js";
import type { BlockCollector, BlockOptions, Sample } from "./block-kind.js";
import { type AnyBlockKind, loadBlockKind } from "./block-kinds.js";
import { type BlockPlacement, type BlockRecipe, type FeatureState, featureName, placementOf } from "./block-recipe.js";
import type { Document } from "./document.js";
import type { Resources } from "./resources.js";
import { VectorWriter } from "./vector-writer.js";

export interface FittedFeatures {
  readonly size: number;
  readonly blocks: readonly BlockPlacement[];
  /** The vector of any row of the corpus, whether or not it was in the sample. */
  vectorOf(row: number): SparseVector;
  nameOf(feature: number): string;
  state(): FeatureState;
}

/** What some blocks need of the training pages. The pages themselves are not kept. */
export class FeatureCorpus {
  private readonly kinds = new Map<string, AnyBlockKind>();
  private readonly collectors = new Map<string, BlockCollector<BlockOptions, Storable>>();

  /** `blocks` are all that may be fitted later, such as those of every candidate recipe. */
  static async open(blocks: readonly BlockRecipe[], resources: Resources): Promise<FeatureCorpus> {
    const corpus = new FeatureCorpus();
    for (const block of blocks) {
      const kind = await loadBlockKind(block.kind);
      corpus.kinds.set(block.kind, kind);
      const { key, options } = corpus.settle(block);
      if (!corpus.collectors.has(key)) corpus.collectors.set(key, await kind.collect(options, resources));
    }
    return corpus;
  }

  private constructor() {}

  /** Rows are numbered from 0 in the order of these calls. */
  add(document: Document): void {
    for (const collector of this.collectors.values()) collector.add(document);
  }

  fit(recipes: readonly BlockRecipe[], sample: Sample): FittedFeatures {
    const fitted = recipes.map((recipe) => {
      const { key, options } = this.settle(recipe);
      return this.collectors.get(key)!.fit(sample, options);
    });
    const blocks = recipes.map((recipe, block) => placementOf(recipe, fitted[block]!.size));
    const writer = new VectorWriter();
    return {
      size: blocks.reduce((sum, block) => sum + block.size, 0),
      blocks,
      vectorOf(row): SparseVector {
        writer.clear();
        for (const [block, { size, weight, unitLength }] of blocks.entries()) {
          fitted[block]!.write(row, writer);
          writer.endBlock(size, weight, unitLength);
        }
        return writer.copy();
      },
      nameOf: (feature) => featureName(blocks, fitted, feature),
      state: () => blocks.map((placement, block) => ({ ...placement, state: fitted[block]!.state() })),
    };
  }

  /** A block's full options, and a key that is equal for blocks that read pages alike. */
  private settle(block: BlockRecipe): { key: string; options: BlockOptions } {
    const { defaults, fitOptions = [] } = this.kinds.get(block.kind)!;
    const given = Object.entries(block.options ?? {}).filter(([, value]) => value !== undefined);
    const unknown = given.find(([name]) => !Object.hasOwn(defaults, name));
    if (unknown) {
      throw new UsageError("invalid-option", `The ${block.kind} features have no option "${unknown[0]}".`, {
        value: unknown[0],
        remedy: `Use one of: ${Object.keys(defaults).join(", ")}.`,
      });
    }
    const options = { ...defaults, ...Object.fromEntries(given) };
    const reading = Object.entries(options).filter(([name]) => !fitOptions.includes(name));
    return { key: JSON.stringify([block.kind, reading]), options };
  }
}
