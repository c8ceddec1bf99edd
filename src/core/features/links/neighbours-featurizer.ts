import type { Document } from "../document.js";
import { tokenFeaturizer } from "../tokens/token-featurizer.js";
import { addWords, type TokenSink } from "../tokens/token-source.js";
import { LINK_LIMITS } from "./limits.js";
import { placesFrom } from "./places-from.js";
import { type Neighbour, RELATIONS } from "./surroundings.js";

type Field = Exclude<keyof Neighbour, "relation">;

/**
 * One field of the page's neighbours, kept apart by relation: Qi and Davison, "Knowing a Web Page by the Company It
 * Keeps" (2006).
 */
export const neighboursFeaturizer = tokenFeaturizer<{ readonly field: Field }>({
  defaults: { field: "topic" },
  open: ({ field }) => ({ extract: (document, sink) => addField(document, field, sink) }),
});

function addField({ page, neighbours = [] }: Document, field: Field, sink: TokenSink): void {
  const placeOf = placesFrom(page.url);
  for (const relation of RELATIONS) {
    const related = neighbours.filter((neighbour) => neighbour.relation === relation).slice(0, LINK_LIMITS.neighbours);
    const values = related.flatMap((neighbour) => neighbour[field] || []);
    const names = field === "url" ? values.flatMap((url) => placeOf(url) ?? []) : values;
    if (field === "url" || field === "topic") for (const name of names) sink.addNamed(`${relation}=${name}`);
    else addWords(values.map((text) => text.slice(0, LINK_LIMITS.characters)).join("\n"), relation, sink);
  }
}

/** Added to a site's size, so that a few pages say little. */
const IMAGINED_PAGES = 10;

/** Each topic's share of the site's other pages: a prior that follows the site, where training had another mix. */
export const siteTopicsFeaturizer = tokenFeaturizer<object>({
  defaults: { weighting: "counts", minPages: 1 },
  open: () => ({ extract: extractShares }),
});

function extractShares({ siteTopics = [] }: Document, sink: TokenSink): void {
  const total = siteTopics.reduce((sum, { pages }) => sum + pages, IMAGINED_PAGES);
  for (const { topic, pages } of siteTopics) sink.addNamed(topic, pages / total);
}
