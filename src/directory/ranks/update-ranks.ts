import { setImmediate as nextTurn } from "node:timers/promises";
import type { Directory } from "../directory.js";
import { readSetting, writeSetting } from "../settings.js";
import { insertRows } from "../sql/insert-rows.js";
import type { Tables } from "../tables.js";
import { pageRank } from "./page-rank.js";
import { readGraph } from "./read-graph.js";
import { RANKED_ROOTS, rankBytes } from "./stored-ranks.js";

const RANKED_PAGES = "ranked_pages";
/** Ranks are worked out for all pages at once, so they wait until the directory has grown by this factor. */
const GROWTH = 1.1;
/** Each root costs a pass over the links and a byte a page. */
const MAX_ROOTS = 100;

/** Works out each page's PageRank, plain and for each root topic. Searches go on meanwhile, with the old ranks. */
export async function updateRanks(directory: Directory): Promise<{ pages: number; links: number; topics: number }> {
  const { db } = directory;
  const ids = (await db.selectFrom("pages").select("id").orderBy("id").execute()).map(({ id }) => id);
  const places = new Map(ids.map((id, place) => [id, place]));
  const graph = await readGraph(db, places);
  const vectors = [rankBytes(pageRank(graph, new Float64Array(ids.length).fill(1)))];
  const roots: string[] = [];
  const largestFirst = (await directory.topicTree()).sort((a, b) => b.pages - a.pages);
  for (const { id: root } of largestFirst.slice(0, MAX_ROOTS)) {
    await nextTurn();
    const jumps = new Float64Array(ids.length);
    const members = await db.selectFrom("page_topics").select(["page_id", "score"]).where("topic", "=", root).execute();
    for (const { page_id, score } of members) if (places.has(page_id)) jumps[places.get(page_id)!] = score;
    if (!jumps.some((jump) => jump > 0)) continue;
    roots.push(root);
    vectors.push(rankBytes(pageRank(graph, jumps)));
  }
  function* rows(): Generator<Tables["page_ranks"]> {
    for (const [id, place] of places) yield { page_id: id, ranks: Buffer.from(vectors.map((ranks) => ranks[place]!)) };
  }
  await directory.write(async (writer) => {
    await writer.deleteFrom("page_ranks").execute();
    await insertRows(writer, "page_ranks", rows());
    await writeSetting(writer, RANKED_ROOTS, JSON.stringify(roots));
    await writeSetting(writer, RANKED_PAGES, String(ids.at(-1) ?? 0));
  });
  return { pages: ids.length, links: graph.targets.length, topics: roots.length };
}

/** For the end of a run: a page added to a large directory must not cost a pass over all of it. */
export async function updateRanksIfDue(directory: Directory): Promise<void> {
  const newest = await directory.db.selectFrom("pages").select("id").orderBy("id", "desc").limit(1).executeTakeFirst();
  if ((newest?.id ?? 0) > GROWTH * Number((await readSetting(directory.db, RANKED_PAGES)) ?? 0)) {
    await updateRanks(directory);
    await directory.change(({ index }) => index.compact());
  }
}
