import type { ServerInfo, TaxonomyTopic } from "../api/types.js";

/** A category with nothing to list would be a dead end. Only the owner can list single pages. */
export function isFilled({ sites, pages }: TaxonomyTopic, { authorized }: ServerInfo): boolean {
  return sites > 0 || (authorized && pages > 0);
}
