import { UsageError } from "../errors.js";
import type { SparseVector } from "../learners/sparse-vector.js";
import type { Storable } from "../typed-arrays.js";
import type { Document } from "./document.js";
import type { FeaturizerCollector, FeaturizerOptions, Sample } from "./featurizer-kind.js";
import { type AnyFeaturizerKind, loadFeaturizerKind } from "./featurizer-kinds.js";
import {
  type FeatureState,
  type FeaturizerPlacement,
  type FeaturizerRecipe,
  featureName,
  placementOf,
} from "./featurizer-recipe.js";
import type { Resources } from "./resources.js";
import { VectorWriter } from "./vector-writer.js";

export interface FittedFeatures {
  readonly size: number;
  readonly blocks: readonly FeaturizerPlacement[];
  /** The vector of any row of the corpus, whether or not it was in the sample. */
  vectorOf(row: number): SparseVector;
  nameOf(feature: number): string;
  state(): FeatureState;
}

/** What some featurizers need of the training pages. The pages themselves are not kept. */
export class FeatureCorpus {
  private readonly kinds = new Map<string, AnyFeaturizerKind>();
  private readonly collectors = new Map<string, FeaturizerCollector<FeaturizerOptions, Storable>>();

  /** `featurizers` are all that may be fitted later, such as those of every candidate recipe. */
  static async open(blocks: readonly FeaturizerRecipe[], resources: Resources): Promise<FeatureCorpus> {
    const corpus = new FeatureCorpus();
    for (const featurizer of blocks) {
      const kind = await loadFeaturizerKind(featurizer.kind);
      corpus.kinds.set(featurizer.kind, kind);
      const { key, options } = corpus.settle(featurizer);
      if (!corpus.collectors.has(key)) corpus.collectors.set(key, await kind.collect(options, resources));
    }
    return corpus;
  }

  private constructor() {}

  /** Rows are numbered from 0 in the order of these calls. */
  add(document: Document): void {
    for (const collector of this.collectors.values()) collector.add(document);
  }

  fit(recipes: readonly FeaturizerRecipe[], sample: Sample): FittedFeatures {
    const fitted = recipes.map((recipe) => {
      const { key, options } = this.settle(recipe);
      return this.collectors.get(key)!.fit(sample, options);
    });
    const blocks = recipes.map((recipe, featurizer) => placementOf(recipe, fitted[featurizer]!.size));
    const writer = new VectorWriter();
    return {
      size: blocks.reduce((sum, featurizer) => sum + featurizer.size, 0),
      blocks,
      vectorOf(row): SparseVector {
        writer.clear();
        for (let featurizer = 0; featurizer < blocks.length; featurizer++) {
          const { size, weight, unitLength } = blocks[featurizer]!;
          fitted[featurizer]!.write(row, writer);
          writer.endPart(size, weight, unitLength);
        }
        return writer.copy();
      },
      nameOf: (feature) => featureName(blocks, fitted, feature),
      state: () => blocks.map((placement, featurizer) => ({ ...placement, state: fitted[featurizer]!.state() })),
    };
  }

  /** A featurizer's full options, and a key that is equal for featurizers that read pages alike. */
  private settle(featurizer: FeaturizerRecipe): { key: string; options: FeaturizerOptions } {
    const { defaults, fitOptions = [] } = this.kinds.get(featurizer.kind)!;
    const given = Object.entries(featurizer.options ?? {}).filter(([, value]) => value !== undefined);
    const unknown = given.find(([name]) => !Object.hasOwn(defaults, name));
    if (unknown) {
      throw new UsageError("invalid-option", `The ${featurizer.kind} features have no option "${unknown[0]}".`, {
        value: unknown[0],
        remedy: `Use one of: ${Object.keys(defaults).join(", ")}.`,
      });
    }
    const options = { ...defaults, ...Object.fromEntries(given) };
    const reading = Object.entries(options).filter(([name]) => !fitOptions.includes(name));
    return { key: JSON.stringify([featurizer.kind, reading]), options };
  }
}
