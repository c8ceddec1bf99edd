import { wordTableIn } from "../../core/features/resources.js";
import { addProducts } from "../../core/learners/linear-scorer.js";
import type { SparseVector } from "../../core/learners/sparse-vector.js";
import { type CategoryProfiles, categoryProfiles } from "./category-profiles.js";
import { type CategoryWeights, categoryWeights } from "./category-weights.js";
import type { Category } from "./taxonomy.js";
import type { TeachingPages } from "./teaching-pages.js";

/** What categories say of some pages before any page has taught anything. */
export interface WrittenModel {
  readonly profiles: CategoryProfiles;
  readonly weights: CategoryWeights;
  /** These two have an entry for each page. */
  readonly keywordVectors: readonly SparseVector[];
  readonly scores: readonly Float32Array[];
}

/** Labels change far more often than categories do. */
const latest = new WeakMap<TeachingPages, { key: string; model: WrittenModel }>();

export function writtenModel(categories: readonly Category[], pages: TeachingPages): WrittenModel {
  const key = JSON.stringify([pages.size, categories]);
  if (latest.get(pages)?.key === key) return latest.get(pages)!.model;
  const profiles = categoryProfiles(categories, pages.reader, wordTableIn(pages.bundled.resources));
  const weights = categoryWeights(profiles, pages);
  const keywordVectors = pages.keywordVectors(profiles.keywords);
  const sums = new Float64Array(weights.biases.length);
  const scores = keywordVectors.map((keywords, page) => {
    sums.set(weights.biases);
    addProducts(sums, weights.ofKnown, pages.knownVectorOf(page));
    addProducts(sums, weights.ofKeywords, keywords);
    return new Float32Array(sums);
  });
  const model = { profiles, weights, keywordVectors, scores };
  latest.set(pages, { key, model });
  return model;
}
