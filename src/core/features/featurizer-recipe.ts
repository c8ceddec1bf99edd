import type { Storable } from "../typed-arrays.js";
import type { FeaturizerOptions } from "./featurizer-kind.js";

/** One part of a page's vector. */
export type FeaturizerRecipe = {
  /** A name in featurizer-kinds.ts. */
  readonly kind: string;
  /** Laid over the kind's defaults. */
  readonly options?: FeaturizerOptions;
  /** Whether the part is scaled to unit length before it is weighted; true by default. */
  readonly unitLength?: boolean;
  /** 1 by default. */
  readonly weight?: number;
  /** Stands before the names of its features, as in `title:tennis`. By default the kind, and nothing for terms. */
  readonly prefix?: string;
};

/** How a fitted featurizer takes its place in the vector. */
export type FeaturizerPlacement = {
  readonly kind: string;
  readonly prefix: string;
  readonly size: number;
  readonly unitLength: boolean;
  readonly weight: number;
};

export function placementOf(recipe: FeaturizerRecipe, size: number): FeaturizerPlacement {
  const { kind, unitLength = true, weight = 1, prefix = kind === "terms" ? "" : kind } = recipe;
  return { kind, prefix, size, unitLength, weight };
}

/** The name of a feature of the whole vector. */
export function featureName(
  placements: readonly FeaturizerPlacement[],
  blocks: readonly { nameOf(feature: number): string }[],
  feature: number,
): string {
  let featurizer = 0;
  let local = feature;
  while (local >= placements[featurizer]!.size) local -= placements[featurizer++]!.size;
  const { prefix } = placements[featurizer]!;
  const name = blocks[featurizer]!.nameOf(local);
  return prefix ? `${prefix}:${name}` : name;
}

export type FeatureState = readonly (FeaturizerPlacement & { readonly state: Storable })[];
