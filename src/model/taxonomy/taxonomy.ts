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
