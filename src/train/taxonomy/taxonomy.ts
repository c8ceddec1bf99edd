import { UsageError } from "../../core/errors.js";

/** A user's own categories: each label, such as `Outdoors/Climbing`, with what is known of it. */
export type Taxonomy = { readonly [label: string]: TaxonomyEntry | null };

export type TaxonomyEntry = {
  readonly description?: string;
  /** Words and phrases that its pages use, in any language. */
  readonly keywords?: readonly string[];
};

/** A label of a taxonomy that has been checked. */
export interface Category {
  readonly label: string;
  readonly descriptions: string[];
  readonly keywords: string[];
}

const SHAPE = 'Write a line such as "Outdoors/Climbing:" for each category, and under it "  keywords: [crag, belay]".';

export function badTaxonomy(problem: string, value: unknown, remedy: string = SHAPE): UsageError {
  return new UsageError("bad-taxonomy", problem, { value, remedy });
}
