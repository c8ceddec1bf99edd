import { LINK_LIMITS } from "../core/features/links/limits.js";
import { classifierOf } from "../core/model/classifier.js";
import { LinkGraph } from "../core/model/links/link-graph.js";
import type { PageCard } from "../core/model/links/page-card.js";
import type { Model } from "../core/model/model.js";
import { contentSize } from "../core/row.js";
import type { FetchOutcome } from "../net/fetch-outcome.js";
import type { SourceItem } from "../sources/source.js";
import { mapInOrder, type OrderOptions } from "./ordering/map-in-order.js";

/** What the first pass found for a row. */
export interface Preview {
  /** Where the row had only an address, which is then not asked for again. */
  readonly fetched?: FetchOutcome;
  readonly card?: PageCard;
  /** The pages of the row's group. */
  readonly graph?: LinkGraph;
}

export type PreviewedItem = SourceItem & { preview?: Preview };

/** Fetched pages wait in memory behind a slow one. */
const WAITING_PAGES = 1000;

export function readsNeighbours(model: Model): boolean {
  return classifierOf(model).parts.firstPass !== undefined;
}

/** The items in order, each with its preview. They come in large groups, since any later page may link to an earlier one. */
export async function* firstPass<Item extends SourceItem>(
  items: Iterable<Item> | AsyncIterable<Item>,
  previewOf: (item: Item) => Promise<Preview>,
  order: OrderOptions<Item>,
): AsyncGenerator<Item & PreviewedItem, void, undefined> {
  const group: [Item, Preview][] = [];
  let bytes = 0;
  const look = async (item: Item): Promise<[Item, Preview]> => [item, await previewOf(item)];
  for await (const [item, preview] of mapInOrder(items, look, { ...order, window: WAITING_PAGES })) {
    group.push([item, preview]);
    bytes += contentSize(item.row) + (preview.fetched?.ok ? preview.fetched.bytes.length : 0);
    if (group.length < LINK_LIMITS.groupRows && bytes < LINK_LIMITS.groupBytes) continue;
    yield* linked(group.splice(0));
    bytes = 0;
  }
  yield* linked(group);
}

function* linked<Item extends SourceItem>(group: readonly [Item, Preview][]): Generator<Item & PreviewedItem> {
  const graph = new LinkGraph(group.flatMap(([{ row }, { card }]) => (card ? [[card, row.url ?? undefined]] : [])));
  for (const [item, preview] of group) yield { ...item, preview: { ...preview, graph } };
}
