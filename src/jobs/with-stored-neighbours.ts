import type { Directory } from "../directory/directory.js";
import { type StoredNeighbour, storedNeighbours } from "../directory/stored-neighbours.js";
import { LINK_LIMITS } from "../features/links/limits.js";
import type { Neighbour } from "../features/links/neighbour.js";
import { linkKey } from "../features/links/outgoing-links.js";
import type { Surroundings } from "../features/links/surroundings.js";
import type { LinkGraph } from "../model/links/link-graph.js";
import { type PageCard, pageCard } from "../model/links/page-card.js";
import { readPage } from "../page/read-page.js";

/** A page's neighbours in its run, then those that only the directory has, with their topics as corrected. */
export async function withStoredNeighbours(
  directory: Directory,
  card: PageCard,
  graph?: LinkGraph,
): Promise<Surroundings> {
  const links = card.links.map(({ url }) => new URL(url));
  const stored = await storedNeighbours(directory.db, card.url, links);
  // The run's own pages are being stored meanwhile, and must not count twice.
  const others = stored.filter(({ result }) => ["ok", "unsure"].includes(result.status) && !graph?.has(result.url ?? ""));
  const ofRun = graph?.surroundingsOf(card);
  const neighbours = [...(ofRun?.neighbours ?? [])];
  for (const [at, neighbour] of others.entries()) {
    const content = at < LINK_LIMITS.storedPagesRead ? await directory.content(neighbour.id) : undefined;
    neighbours.push(neighbourOf(neighbour, content && pageCard(readPage(content.row, content)), card));
  }
  return { ...ofRun, neighbours };
}

function neighbourOf(
  { relation, result, anchor }: StoredNeighbour,
  theirs: PageCard | undefined,
  own: PageCard,
): Neighbour {
  const ownKey = linkKey(own.url);
  const link = relation === "parent" ? theirs?.links.find(({ key }) => key === ownKey) : undefined;
  const { url, title, topics } = result;
  return { relation, url, topic: topics.find(({ runnerUp }) => !runnerUp)?.id, title, headings: theirs?.headings, anchor, nearby: link?.nearby };
}
