import type { TaxonomyTopic } from "../api/types.js";

/** Empty categories are left out: each would be a dead end. */
export function isFilled({ sites, pages }: TaxonomyTopic): boolean {
  return sites + pages > 0;
}
