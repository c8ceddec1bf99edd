import { WebtaxonError } from "../../core/errors.js";
import { DISCOVERY_LIMITS } from "./limits.js";
import type { PageCollection } from "./page-collection.js";

/** A word on this share of the pages is part of their template. */
const TEMPLATE_SHARE = 0.9;
/** A page is the bare template if it adds no more than this many words, and they are fewer than the template's. */
const FEW_OWN_WORDS = 3;

export interface PageChoice {
  /** How many groups are wanted. */
  readonly groups?: number | undefined;
  /** Only these pages; all by default. */
  readonly among?: readonly number[] | undefined;
}

/** Refuses pages in which any groups would be chance. */
export function checkPages(collection: PageCollection, { groups, among }: PageChoice = {}): void {
  const pages = among ?? [...collection.fingerprints.keys()];
  const distinct = collection.distinct(pages);
  const readable = collection.readable(distinct).length;
  const { leastPages, leastPagesInGroup } = DISCOVERY_LIMITS;
  if (pages.length < leastPages) {
    const held = pages.length === 1 ? "is only 1 page" : `are only ${pages.length} pages`;
    throw new WebtaxonError("too-few-pages", `There ${held} with text, too few to find groups in.`, {
      value: pages.length,
      remedy: `Give at least ${leastPages} different pages; some hundreds show their groups far better. A page is an HTML or text file, or a row of a table.`,
    });
  }
  if (distinct.length === 1 || isOneTemplate(collection, distinct)) {
    const problem = `The ${pages.length} pages are all alike: they say the same, but for a few words or numbers.`;
    throw new WebtaxonError("pages-alike", problem, {
      value: pages.length,
      remedy: "Check that these are the pages' own texts, and not one notice, template or wrong column.",
    });
  }
  if (distinct.length < leastPages) {
    const problem = `The ${pages.length} pages are too much alike: they have only ${distinct.length} different texts.`;
    throw new WebtaxonError("pages-alike", problem, {
      value: distinct.length,
      remedy: `Give at least ${leastPages} different pages, and check that the right column is read.`,
    });
  }
  if (readable < leastPages) {
    throw new WebtaxonError("too-few-pages", `Of the ${pages.length} pages, ${readable} have words of any language.`, {
      value: readable,
      remedy: `Give at least ${leastPages} pages with text, and check that the right column is read.`,
    });
  }
  const mostGroups = Math.floor(readable / leastPagesInGroup);
  if (groups !== undefined && groups > mostGroups) {
    throw new WebtaxonError("too-few-pages", `${readable} different pages are too few for ${groups} groups.`, {
      value: groups,
      remedy: `Ask for at most ${mostGroups} groups, or give more pages.`,
    });
  }
}

function isOneTemplate({ words }: PageCollection, distinct: readonly number[]): boolean {
  const step = Math.ceil(distinct.length / DISCOVERY_LIMITS.sampledPages);
  const pages = distinct.filter((_page, at) => at % step === 0);
  const counts = words.countsIn(pages);
  const others = pages.filter((page) => {
    const { indices } = words.at(page);
    const own = indices.filter((word) => counts.get(word)! < TEMPLATE_SHARE * pages.length).length;
    return own > FEW_OWN_WORDS || own >= indices.length - own;
  });
  // A site's first page stands out, since it alone keeps the blocks that the rest repeat.
  return others.length < DISCOVERY_LIMITS.leastPages && pages.length - others.length >= TEMPLATE_SHARE * pages.length;
}
