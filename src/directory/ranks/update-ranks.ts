import { setImmediate as nextTurn } from "node:timers/promises";
import { topicTree } from "../browse.js";
import type { Writing } from "../put-pages.js";
import { readSetting, writeSetting } from "../settings.js";
import { insertRows } from "../sql/insert-rows.js";
import type { Sql, Tables } from "../tables.js";
import { pageRank, rankFromLinks } from "./page-rank.js";
import { readGraph } from "./read-graph.js";
import { RANKED_ROOTS, rankBytes } from "./stored-ranks.js";

/** The part of `Directory` that ranking works with. */
export interface RankedDirectory {
  readonly db: Sql;
  change<T>(work: (writing: Writing) => Promise<T>): Promise<T>;
}

const RANKED_PAGES = "ranked_pages";
/** Ranks are worked out for all pages at once, so they wait until the directory has grown by this factor. */
const GROWTH = 1.1;
/** Each root costs a pass over the links and a byte a page. */
const MAX_ROOTS = 100;

/** Works out each page's PageRank, plain and for each root topic. Searches go on meanwhile, with the old ranks. */
export async function updateRanks(
  directory: RankedDirectory,
): Promise<{ pages: number; links: number; topics: number }> {
  const { db } = directory;
  const pages = await db.selectFrom("pages").select(["id", "url_hash", "host"]).orderBy("id").execute();
  const ids = pages.map(({ id }) => id);
  const places = new Map(ids.map((id, place) => [id, place]));
  const graph = await readGraph(db, pages);
  const ranksWith = (jumps: Float64Array): Uint8Array => rankBytes(rankFromLinks(graph, pageRank(graph, jumps)));
  const vectors = [ranksWith(new Float64Array(ids.length).fill(1))];
  const roots: string[] = [];
  const largestFirst = (await topicTree(db, "owner")).sort((a, b) => b.pages - a.pages);
  for (const { id: root } of largestFirst.slice(0, MAX_ROOTS)) {
    await nextTurn();
    const jumps = new Float64Array(ids.length);
    const members = await db.selectFrom("page_topics").select(["page_id", "score"]).where("topic", "=", root).execute();
    for (const { page_id, score } of members) if (places.has(page_id)) jumps[places.get(page_id)!] = score;
    if (!jumps.some((jump) => jump > 0)) continue;
    roots.push(root);
    vectors.push(ranksWith(jumps));
  }
  function* rows(): Generator<Tables["page_ranks"]> {
    for (const [id, place] of places) yield { page_id: id, ranks: Buffer.from(vectors.map((ranks) => ranks[place]!)) };
  }
  await directory.change(async ({ db: writer }) => {
    await writer.deleteFrom("page_ranks").execute();
    await insertRows(writer, "page_ranks", rows());
    await writeSetting(writer, RANKED_ROOTS, JSON.stringify(roots));
    await writeSetting(writer, RANKED_PAGES, String(ids.at(-1) ?? 0));
  });
  return { pages: ids.length, links: graph.targets.length, topics: roots.length };
}

/** For the end of a run: a page added to a large directory must not cost a pass over all of it. */
export async function updateRanksIfDue(directory: RankedDirectory): Promise<void> {
  const newest = await directory.db.selectFrom("pages").select("id").orderBy("id", "desc").limit(1).executeTakeFirst();
  if ((newest?.id ?? 0) > GROWTH * Number((await readSetting(directory.db, RANKED_PAGES)) ?? 0)) {
    await updateRanks(directory);
    await directory.change(({ index }) => index.compact());
  }
}
