import type { Storable } from "../typed-arrays.js";
import type { BlockOptions } from "./block-kind.js";

/** One part of a page's vector. */
export type BlockRecipe = {
  /** A name in block-kinds.ts. */
  readonly kind: string;
  /** Laid over the kind's defaults. */
  readonly options?: BlockOptions;
  /** Whether the part is scaled to unit length before it is weighted; true by default. */
  readonly unitLength?: boolean;
  /** 1 by default. */
  readonly weight?: number;
  /** Stands before the names of its features, as in `title:tennis`. By default the kind, and nothing for terms. */
  readonly prefix?: string;
};

/** How a fitted block takes its place in the vector. */
export type BlockPlacement = {
  readonly kind: string;
  readonly prefix: string;
  readonly size: number;
  readonly unitLength: boolean;
  readonly weight: number;
};

export function placementOf(recipe: BlockRecipe, size: number): BlockPlacement {
  const { kind, unitLength = true, weight = 1, prefix = kind === "terms" ? "" : kind } = recipe;
  return { kind, prefix, size, unitLength, weight };
}

/** The name of a feature of the whole vector. */
export function featureName(
  placements: readonly BlockPlacement[],
  blocks: readonly { nameOf(feature: number): string }[],
  feature: number,
): string {
  let block = 0;
  let local = feature;
  while (local >= placements[block]!.size) local -= placements[block++]!.size;
  const { prefix } = placements[block]!;
  const name = blocks[block]!.nameOf(local);
  return prefix ? `${prefix}:${name}` : name;
}

export type FeatureState = readonly (BlockPlacement & { readonly state: Storable })[];
