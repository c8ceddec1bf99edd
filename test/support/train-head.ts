import type { Document } from "../../src/core/features/document.js";
import type { HeadState } from "../../src/core/model/head.js";
import type { Recipe } from "../../src/core/model/recipe.js";
import { type HeadOptions, HeadTrainer, type RowOptions } from "../../src/train/head-trainer.js";

/** Trains a head on pages that are already in memory. Of several recipes, the best on held-out rows is taken. */
export async function trainHead(
  documents: readonly Document[],
  labels: readonly (readonly string[])[],
  recipe: Recipe | readonly Recipe[],
  options: HeadOptions & { readonly rows?: readonly RowOptions[] } = {},
): Promise<HeadState> {
  const trainer = await HeadTrainer.open([recipe].flat(), options);
  for (const [row, document] of documents.entries()) trainer.add(document, labels[row]!, options.rows?.[row]);
  return trainer.train();
}
