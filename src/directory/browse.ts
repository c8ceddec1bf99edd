import { sql } from "kysely";
import { lineageOf } from "../core/model/label-tree.js";
import { checkOptions, countOption } from "../core/options.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { AUDIENCE_TABLES, type Audience, isShown } from "./public-page.js";
import { type StoredPage, storedPage } from "./stored-page.js";
import type { Sql } from "./tables.js";
import { Taxonomy } from "./taxonomy.js";
import type { Site } from "./verdict.js";

export interface Paging {
  /** 20 by default. */
  limit?: number;
  offset?: number;
}

export function checkPaging({ limit = 20, offset = 0 }: Paging, maxOffset = 1e9): Required<Paging> {
  const specs = { limit: countOption(1, DIRECTORY_LIMITS.pageSize), offset: countOption(0, maxOffset) };
  return checkOptions("The directory", specs, { limit, offset });
}

/** A topic's counts include its children's. */
export interface TopicNode {
  id: string;
  name: string;
  sites: number;
  pages: number;
  children: TopicNode[];
}

export interface Listing<Item> {
  total: number;
  items: Item[];
}

export interface PageFilter extends Paging {
  topic?: string;
  host?: string;
  /** Only pages that nobody has corrected, the unsure and then the least certain first; otherwise the newest come first. */
  review?: boolean;
}

const TOTAL = sql<number>`count(*)`.as("total");

export async function topicTree(db: Sql, audience: Audience): Promise<TopicNode[]> {
  const countsOf = (rows: { topic: string; total: number }[]): Map<string, number> =>
    new Map(rows.map(({ topic, total }) => [topic, total]));
  const [taxonomy, sites, pages] = await Promise.all([
    Taxonomy.read(db),
    db
      .selectFrom(AUDIENCE_TABLES[audience].siteTopics)
      .select(["topic", TOTAL])
      .groupBy("topic")
      .execute()
      .then(countsOf),
    db
      .selectFrom("page_topics")
      .where(isShown(sql`page_id`, audience))
      .select(["topic", TOTAL])
      .groupBy("topic")
      .execute()
      .then(countsOf),
  ]);
  const nodes = new Map<string, TopicNode>();
  const roots: TopicNode[] = [];
  for (const id of taxonomy.ids) {
    const node = {
      id,
      name: taxonomy.topic(id, 0).name,
      sites: sites.get(id) ?? 0,
      pages: pages.get(id) ?? 0,
      children: [],
    };
    nodes.set(id, node);
    (nodes.get(lineageOf(id).at(-2) ?? "")?.children ?? roots).push(node);
  }
  return roots;
}

/** A topic's sites, the surest first. */
export async function listSites(
  db: Sql,
  topic: string,
  paging: Paging,
  audience: Audience,
): Promise<Listing<Site & { pages: number }>> {
  const { limit, offset } = checkPaging(paging);
  const { sites, siteTopics } = AUDIENCE_TABLES[audience];
  const inTopic = db.selectFrom(siteTopics).where("topic", "=", topic);
  const { total } = await inTopic.select(TOTAL).executeTakeFirstOrThrow();
  const wanted = inTopic.select(["host", "score"]).orderBy("score", "desc").orderBy("host", "desc");
  const pages = sql<number>`(select count(*) from pages where pages.host = wanted.host and ${isShown(sql`pages.id`, audience)})`;
  const rows = await db
    .selectFrom(wanted.limit(limit).offset(offset).as("wanted"))
    .innerJoin(`${sites} as site`, "site.host", "wanted.host")
    .select(["verdict", pages.as("pages")])
    .orderBy("wanted.score", "desc")
    .orderBy("wanted.host", "desc")
    .execute();
  return { total, items: rows.map(({ verdict, pages }) => ({ ...JSON.parse(verdict), pages })) };
}

export async function listPages(db: Sql, filter: PageFilter): Promise<Listing<StoredPage>> {
  const { limit, offset } = checkPaging(filter);
  const { topic, host, review } = filter;
  let pages = db.selectFrom("pages");
  if (host !== undefined) pages = pages.where("host", "=", host);
  if (review) pages = pages.where("certainty", "is not", null);
  if (topic !== undefined) {
    pages = pages.where("id", "in", db.selectFrom("page_topics").select("page_id").where("topic", "=", topic));
  }
  const { total } = await pages.select(TOTAL).executeTakeFirstOrThrow();
  const ordered = review ? pages.orderBy("certainty").orderBy("id") : pages.orderBy("id", "desc");
  return { total, items: (await ordered.selectAll().limit(limit).offset(offset).execute()).map(storedPage) };
}

export async function countRows(db: Sql, table: "pages" | "sites", audience: Audience = "owner"): Promise<number> {
  return (await db.selectFrom(AUDIENCE_TABLES[audience][table]).select(TOTAL).executeTakeFirstOrThrow()).total;
}
