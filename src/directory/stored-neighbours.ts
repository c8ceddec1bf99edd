import { LINK_LIMITS } from "../core/features/links/limits.js";
import { linkKey } from "../core/features/links/outgoing-links.js";
import type { Neighbour, Relation, Surroundings } from "../core/features/links/surroundings.js";
import type { LinkGraph } from "../core/model/links/link-graph.js";
import { type PageCard, pageCard } from "../core/model/links/page-card.js";
import { urlKey } from "../core/page/address.js";
import { readPage } from "../core/page/read-page.js";
import { hasContent } from "../core/result.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import type { PageContent } from "./page-content.js";
import { keyHash } from "./page-place.js";
import { type StoredPage, storedPage } from "./stored-page.js";
import type { PageRow, Sql } from "./tables.js";

export interface StoredNeighbour extends StoredPage {
  relation: Relation;
  /** For a parent, the text of its link to the page. */
  anchor?: string;
}

type Row = PageRow & { anchor?: string };

/**
 * The stored pages up to two links away from a page, which need not be stored itself. `links` are the addresses that it
 * links to. Their results are as corrected; `Directory.content` gives their HTML. Call `indexLinks` first.
 */
export async function storedNeighbours(db: Sql, url: string, links: readonly URL[]): Promise<StoredNeighbour[]> {
  const own = keyHash(urlKey(url) ?? "");
  const targets = [...new Set(links.map((link) => keyHash(urlKey(link))))].filter((hash) => hash !== own);
  const linked = targets.slice(0, DIRECTORY_LIMITS.linksPerPage);
  const pages = db.selectFrom("pages").selectAll("pages").where("url_hash", "!=", own);
  const limit = DIRECTORY_LIMITS.neighboursPerRelation;
  // Unordered, since an order would have the database read every link to a page that millions link to.
  const linkingTo = async (hashes: string[]): Promise<Row[]> =>
    hashes.length === 0
      ? []
      : pages
          .innerJoin("links", "page_id", "id")
          .select("anchor")
          .where("target_hash", "in", hashes)
          .limit(limit)
          .execute();
  const linkedFrom = async (rows: Row[]): Promise<Row[]> =>
    rows.length === 0
      ? []
      : pages
          .innerJoin("links", "target_hash", "url_hash")
          .where(
            "page_id",
            "in",
            rows.map(({ id }) => id),
          )
          .limit(limit)
          .execute();
  const parent = await linkingTo([own]);
  const child = linked.length === 0 ? [] : await pages.where("url_hash", "in", linked).execute();
  const byRelation: Record<Relation, Row[]> = {
    parent,
    child,
    sibling: await linkedFrom(parent),
    spouse: await linkingTo(linked),
    grandparent: await linkingTo(parent.map((row) => row.url_hash)),
    grandchild: await linkedFrom(child),
  };
  return (Object.entries(byRelation) as [Relation, Row[]][]).flatMap(([relation, rows]) =>
    Array.from(new Map(rows.map((row) => [row.id, row])).values(), (row) => ({
      ...storedPage(row),
      relation,
      ...(relation === "parent" && { anchor: row.anchor }),
    })),
  );
}

/** A page's neighbours in its run, then those that only the directory has, with their topics as corrected. */
export async function withStoredNeighbours(
  db: Sql,
  contentOf: (id: number) => Promise<PageContent | undefined>,
  card: PageCard,
  graph?: LinkGraph,
): Promise<Surroundings> {
  const links = card.links.map(({ url }) => new URL(url));
  const stored = await storedNeighbours(db, card.url, links);
  // The run's own pages are being stored meanwhile, and must not count twice.
  const others = stored.filter(({ result }) => hasContent(result) && !graph?.has(result.url ?? ""));
  const ofRun = graph?.surroundingsOf(card);
  const neighbours = [...(ofRun?.neighbours ?? [])];
  for (const [at, neighbour] of others.entries()) {
    const content = at < LINK_LIMITS.storedPagesRead ? await contentOf(neighbour.id) : undefined;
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
  return {
    relation,
    url,
    topic: topics.find(({ runnerUp }) => !runnerUp)?.id,
    title,
    headings: theirs?.headings,
    anchor,
    nearby: link?.nearby,
  };
}
