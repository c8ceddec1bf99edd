import { LINK_LIMITS } from "../core/features/links/limits.js";
import { classifierOf } from "../core/model/classifier.js";
import { LinkGraph } from "../core/model/links/link-graph.js";
import { firstTopic, type PageCard, pageCard } from "../core/model/links/page-card.js";
import type { Model } from "../core/model/model.js";
import { hasContent } from "../core/result.js";
import { contentSize } from "../core/row.js";
import type { Item } from "../sources/source.js";
import { PIPELINE_LIMITS } from "./limits.js";
import { mapInOrder, type OrderOptions } from "./ordering/map-in-order.js";
import type { LoadedPage } from "./page-loader.js";
import type { Extractor, ScoredPage } from "./page-task.js";

/** What the first pass found for a row. */
export interface Preview {
  /** Where the row had only an address, which is then not asked for again. */
  readonly page?: LoadedPage;
  readonly card?: PageCard;
  /** The pages of the row's group. */
  readonly graph?: LinkGraph;
}

export type PreviewedItem = LoadedPage & { preview?: Preview };

export const PAGE_CARD: Extractor<PageCard | undefined> = { file: "dist/pipeline/first-pass.js", extract: cardOf };

export function cardOf({ model, document, result }: ScoredPage): PageCard | undefined {
  return hasContent(result) ? pageCard(document.page, firstTopic(model.parts.firstPass!, document)) : undefined;
}

export function readsNeighbours(model: Model): boolean {
  return classifierOf(model).parts.firstPass !== undefined;
}

/** The items in order, each with its preview. They come in large groups, since any later page may link to an earlier one. */
export async function* firstPass<One extends Item>(
  items: Iterable<One> | AsyncIterable<One>,
  previewOf: (item: One) => Promise<Preview>,
  order: OrderOptions<One>,
): AsyncGenerator<One & PreviewedItem, void, undefined> {
  const group: [One, Preview][] = [];
  let bytes = 0;
  const look = async (item: One): Promise<[One, Preview]> => [item, await previewOf(item)];
  for await (const [item, preview] of mapInOrder(items, look, { ...order, window: PIPELINE_LIMITS.waitingPages })) {
    group.push([item, preview]);
    bytes += contentSize(item.row) + contentSize(preview.page?.row ?? {});
    if (group.length < LINK_LIMITS.groupRows && bytes < LINK_LIMITS.groupBytes) continue;
    yield* linked(group.splice(0));
    bytes = 0;
  }
  yield* linked(group);
}

function* linked<One extends Item>(group: readonly [One, Preview][]): Generator<One & PreviewedItem> {
  const graph = new LinkGraph(group.flatMap(([{ row }, { card }]) => (card ? [[card, row.url ?? undefined]] : [])));
  for (const [item, preview] of group) yield { ...item, preview: { ...preview, graph } };
}
