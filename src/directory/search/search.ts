import { sql } from "kysely";
import { lineageOf, rootOf } from "../../core/model/label-tree.js";
import type { Topic } from "../../core/result.js";
import { checkPaging, countRows } from "../browse.js";
import { correctedJudgement } from "../judgement.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import { nameOfKey } from "../page-place.js";
import { AUDIENCE_TABLES, type Audience, isShown } from "../public-page.js";
import { runCompiled } from "../sql/run-compiled.js";
import type { Sql } from "../tables.js";
import type { Clause, TextIndex, TextMatch } from "../text-index.js";
import type { Site } from "../verdict.js";
import { queryClauses, queryWords } from "./query-clauses.js";
import { type Candidate, rankCandidates } from "./rank-candidates.js";
import type { SearchAnswer, SearchHit, SearchOptions, SearchReport } from "./search-answer.js";

/** The best matches of words, and the surest sites of the query's topic, that are ranked by topic and links too. */
const RANKED_MATCHES = 50;
const CATEGORY_SITES = 20;
const QUERY_TOPICS = 3;
/** A query's topic brings in its sites, or narrows the search, from this score. */
const SURE_TOPIC = 0.4;
/** What a site that lacks the words is worth at most, where the best match of words is worth 1. */
const CATEGORY_WEIGHT = 0.5;

/** `options.topics` must be ids. */
export async function search(db: Sql, index: TextIndex, query: string, options: SearchOptions): Promise<SearchAnswer> {
  const { limit, offset } = checkPaging(options, DIRECTORY_LIMITS.searchDepth);
  const words = queryWords(query);
  const opinion = words.length > 0 ? options.model?.classify({ text: query }, { top: QUERY_TOPICS }) : undefined;
  const queryTopics = opinion?.status === "ok" ? opinion.topics : [];
  const category = sureTopic(queryTopics);
  const topics = options.topics?.length ? [...options.topics] : options.narrow && category ? [rootOf(category.id)] : [];
  const clauses = await queryClauses(words, await index.languages());
  const sites = category ? await sitesOf(db, category, topics, index.audience) : [];
  const depth = Math.max(RANKED_MATCHES, offset + limit) + 1;
  const matches = await index.best(clauses, topics, depth);
  let all = await merge(db, matches, sites, queryTopics);
  if (all.length <= offset + limit && matches.length === depth) {
    // Copies have dropped out, and there may be more matches to take their place.
    all = await merge(db, await index.best(clauses, topics, depth + RANKED_MATCHES), sites, queryTopics);
  }
  return {
    queryTopics,
    topics,
    hits: await hitsOf(db, all.slice(offset, offset + limit)),
    more: all.length > offset + limit,
    ...(options.report && { report: await reportOf(db, index, clauses, topics) }),
  };
}

/** The first matches and the sites are ranked together; deeper matches follow in the order of the index. */
async function merge(db: Sql, matches: TextMatch[], sites: Candidate[], queryTopics: Topic[]): Promise<Candidate[]> {
  const best = matches[0]?.score;
  const found = matches.map(
    ({ id, score }): Candidate => ({ id, matched: "words", relevance: best ? score / best : 1 }),
  );
  const lacking = (others: Candidate[]): ((candidate: Candidate) => boolean) => {
    const ids = new Set(others.map(({ id }) => id));
    return ({ id }) => !ids.has(id);
  };
  const head = found.slice(0, RANKED_MATCHES);
  const ranked = await rankCandidates(db, [...head, ...sites.filter(lacking(head))], queryTopics);
  return [...ranked, ...found.slice(RANKED_MATCHES).filter(lacking(sites))];
}

/** The query's best topic or, where that is unsure, its root. */
function sureTopic(topics: Topic[]): Pick<Topic, "id" | "score"> | undefined {
  const [best] = topics;
  if (!best || best.score >= SURE_TOPIC) return best;
  const id = rootOf(best.id);
  const score = topics.reduce((sum, topic) => sum + (rootOf(topic.id) === id ? topic.score : 0), 0);
  return score >= SURE_TOPIC ? { id, score } : undefined;
}

async function sitesOf(
  db: Sql,
  category: Pick<Topic, "id" | "score">,
  topics: string[],
  audience: Audience,
): Promise<Candidate[]> {
  const isWithin = topics.length === 0 || lineageOf(category.id).some((id) => topics.includes(id));
  const topic = isWithin ? category.id : topics.find((id) => lineageOf(id).includes(category.id));
  if (topic === undefined) return [];
  const { sites, siteTopics } = AUDIENCE_TABLES[audience];
  const rows = await runCompiled(db, `${sites} of topic`, [topic, CATEGORY_SITES], () =>
    db
      .selectFrom(`${siteTopics} as filed`)
      .innerJoin(`${sites} as site`, "site.host", "filed.host")
      .select(["page_id as id", "site.host", "score"])
      .where("topic", "=", topic)
      .orderBy("score", "desc")
      .orderBy("filed.host", "desc")
      .limit(CATEGORY_SITES),
  );
  const weight = CATEGORY_WEIGHT * category.score;
  return rows.map(({ id, host, score }) => ({ id, host, matched: "category", relevance: weight * score }));
}

async function hitsOf(db: Sql, candidates: Candidate[]): Promise<SearchHit[]> {
  const ids = candidates.map(({ id }) => id).filter((id) => id !== null);
  const rows =
    ids.length === 0
      ? []
      : await runCompiled(db, "hits", ids, () =>
          db.selectFrom("pages").select(["id", "url_key", "judgement", "correction", "summary"]).where("id", "in", ids),
        );
  const pages = new Map(rows.map((page) => [page.id, page]));
  const hits: SearchHit[] = [];
  for (const { id, host, matched, relevance } of candidates) {
    const match = { matched, relevance: Math.round(relevance * 1000) / 1000 };
    const page = id === null ? undefined : pages.get(id);
    const storedAs = page && nameOfKey(page.url_key);
    if (page) hits.push({ ...correctedJudgement(page).result, storedAs, summary: page.summary, ...match });
    else if (id === null) hits.push(...(await correctedSite(db, host!)).map((site) => ({ ...site, ...match })));
  }
  return hits;
}

async function correctedSite(db: Sql, host: string): Promise<Omit<SearchHit, "matched" | "relevance">[]> {
  const rows = await db.selectFrom("sites").select("verdict").where("host", "=", host).execute();
  return rows.map((row) => {
    const { url, topics }: Site = JSON.parse(row.verdict);
    return { url, status: "ok", topics, warnings: [], model: "", corrected: true, summary: "" };
  });
}

async function reportOf(db: Sql, index: TextIndex, clauses: Clause[], topics: string[]): Promise<SearchReport> {
  const [pages, everywhere] = await Promise.all([countRows(db, "pages", index.audience), index.count(clauses, [])]);
  if (topics.length === 0) return { pages, skippedPages: 0, matches: everywhere, lostMatches: 0 };
  const matches = await index.count(clauses, topics);
  const { total } = await db
    .selectFrom("page_topics")
    .select(sql<number>`count(distinct page_id)`.as("total"))
    .where("topic", "in", topics)
    .where(isShown(sql`page_id`, index.audience))
    .executeTakeFirstOrThrow();
  return { pages, skippedPages: pages - total, matches, lostMatches: everywhere - matches };
}
