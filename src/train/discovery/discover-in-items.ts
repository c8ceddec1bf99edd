import { WebtaxonError } from "../../core/errors.js";
import { Random } from "../../core/learners/random.js";
import type { Item } from "../../sources/source.js";
import { exampleOf } from "../examples.js";
import { withPages } from "../labelled-pages.js";
import type { DiscoveredPages, DiscoverOptions, Discovery, MappedPage } from "./discovery.js";
import { discoveryText } from "./discovery-file.js";
import { findGroups, type Grouping } from "./find-groups.js";
import { DISCOVERY_LIMITS } from "./limits.js";
import { PageCollection } from "./page-collection.js";
import { mapPoints } from "./page-map.js";
import { PageNames } from "./page-names.js";

const EXAMPLES = 5;
/** Examples come from this share of a group's pages, the most typical. */
const TYPICAL_SHARE = 0.5;

interface ReadPages {
  readonly collection: PageCollection;
  readonly names: PageNames;
  readonly leftOut: Record<string, number>;
}

/** As `discover`, for what sources give. */
export async function discoverInItems(items: AsyncIterable<Item>, options: DiscoverOptions): Promise<Discovery> {
  const read = await readPages(items, options);
  options.onProgress?.({ step: "grouping" });
  options.signal?.throwIfAborted();
  const grouping = findGroups(read.collection, options);
  const groups = grouping.groups.map(({ name, keywords, pages }) => ({ name, keywords, ...listed(pages, read) }));
  const outliers = listed(grouping.outliers, read);
  return {
    pages: read.collection.size,
    leftOut: read.leftOut,
    groups,
    outliers,
    taxonomy: Object.fromEntries(groups.map(({ name, keywords }) => [name, { keywords }])),
    yaml: discoveryText(groups, outliers),
    map: mapOf(grouping, read.names, new Random(options.seed ?? 0)),
  };
}

async function readPages(items: AsyncIterable<Item>, options: DiscoverOptions): Promise<ReadPages> {
  const { cache, fetch, maxBytes, render, signal, onProgress } = options;
  const [collection, names] = [await PageCollection.open(), new PageNames()];
  const leftOut: Record<string, number> = {};
  let rows = 0;
  let firstFailure: string | undefined;
  for await (const item of withPages(items, { cache, fetch, maxBytes, render, signal })) {
    rows++;
    onProgress?.({ step: "reading", rows, problem: item.failure?.message });
    const page = exampleOf(item, collection.model.reader, maxBytes);
    if ("leftOut" in page) {
      leftOut[page.leftOut] = (leftOut[page.leftOut] ?? 0) + 1;
      firstFailure ??= page.message;
    } else {
      collection.add(page.document);
      names.add(rows, item.row, page.document);
    }
  }
  const { size } = collection;
  if (size === 0 || (size < rows && size < DISCOVERY_LIMITS.leastPages))
    throw tooLittleText(size, leftOut, firstFailure);
  return { collection, names, leftOut };
}

/** Says what became of the other rows, which `checkPages` cannot know. */
function tooLittleText(
  pages: number,
  leftOut: Record<string, number>,
  firstFailure: string | undefined,
): WebtaxonError {
  const reasons = Object.entries(leftOut)
    .map(([status, count]) => `${count} ${status}`)
    .join(", ");
  const problem =
    pages > 0
      ? `Too few rows have text to find groups in: ${pages}, beside ${reasons}.`
      : `There is no text to group: ${reasons ? `no row has any (${reasons})` : "the input has no rows"}.`;
  const details = firstFailure ? ` The first failure: ${firstFailure}` : "";
  return new WebtaxonError(pages > 0 ? "too-few-pages" : "no-pages", problem + details, {
    value: leftOut,
    remedy: `Give at least ${DISCOVERY_LIMITS.leastPages} rows with HTML, text or a live address, and check that the right column is read.`,
  });
}

function listed(pages: readonly number[], { collection, names }: ReadPages): DiscoveredPages {
  const typical = collection.distinct(pages).slice(0, Math.max(EXAMPLES, TYPICAL_SHARE * pages.length));
  const sites = new Set<number | undefined>();
  const ofNewSites = typical.filter((page) => sites.size < sites.add(collection.sites[page]).size);
  const examples = [...new Set([...ofNewSites, ...typical])].slice(0, EXAMPLES);
  return { rows: pages.map((page) => names.rows[page]!), examples: examples.map((page) => names.at(page)) };
}

function mapOf({ groups, sample, points }: Grouping, names: PageNames, random: Random): MappedPage[] {
  const groupOf = new Map(groups.flatMap(({ pages }, group) => pages.map((page) => [page, group])));
  const pages = sample.slice(0, DISCOVERY_LIMITS.mappedPages);
  const ownGroups = pages.map((page) => groupOf.get(page));
  return mapPoints(points.slice(0, pages.length), ownGroups, random).map(([x, y], at) => {
    const group = ownGroups[at];
    return { ...names.at(pages[at]!), x, y, ...(group !== undefined && { group }) };
  });
}
