import { type RawBuilder, sql } from "kysely";
import { lineageOf, rootOf } from "../../core/model/label-tree.js";
import type { Topic } from "../../core/result.js";
import { isInScope, type PageScope } from "../page-scope.js";
import { AUDIENCE_TABLES, type Audience } from "../public-page.js";
import type { RankMixer } from "../ranks/stored-ranks.js";
import { runCompiled } from "../sql/run-compiled.js";
import type { Sql } from "../tables.js";
import type { Candidate } from "./candidate.js";

/** Of the query's topic, and again of the rest of its root. */
const CATEGORY_SITES = 20;
/** What each adds at most. Each is worth more than all after it, and all together less than a match of words. */
const WORTH = { language: 0.5, ownTopic: 0.25, score: 0.14, rank: 0.1 };

interface FiledSite extends Pick<Candidate, "id" | "host" | "copy" | "roots" | "language"> {
  score: number;
  ranks: Uint8Array | null;
}

interface Shelf {
  topic: string;
  /** A topic whose sites are left out; the empty string for none. */
  without: string;
}

/** The surest sites of the query's topic and of the rest of its root, those in the query's language first. */
export async function categorySites(
  db: Sql,
  category: Pick<Topic, "id" | "score">,
  scope: PageScope,
  { language, rankOf }: { language: string | undefined; rankOf: RankMixer },
): Promise<Candidate[]> {
  const root = rootOf(category.id);
  const shelves = [
    ...within(category.id, scope).map((topic) => ({ topic, without: "" })),
    ...(root === category.id ? [] : within(root, scope)).map((topic) => ({ topic, without: category.id })),
  ].filter(({ topic, without }) => !lineageOf(topic).includes(without));
  const candidates: Candidate[] = [];
  for (const shelf of shelves) {
    const preferred = language === undefined ? [] : await sitesOn(db, shelf, scope.audience, language);
    const any = preferred.length < CATEGORY_SITES ? await sitesOn(db, shelf, scope.audience) : [];
    const sites = [...preferred, ...any.filter((site) => site.language !== language)].slice(0, CATEGORY_SITES);
    for (const { score, ranks, ...site } of sites) {
      const gain = WORTH.score * category.score * score + WORTH.rank * (ranks ? rankOf(ranks) : 0);
      const relevance = placeOf(site.language === language, shelf.without === "") + gain;
      candidates.push({ ...site, matched: "category", relevance });
    }
  }
  return candidates;
}

/** Selects the `id` and `score` of all the pages under some topics. */
export function pagesUnder(topics: readonly string[], scope: PageScope): RawBuilder<unknown> {
  return sql`select page_id as id, max(score) as score from page_topics
    where topic in (${sql.join(topics)}) and ${isInScope(sql`page_topics.page_id`, scope)} group by page_id`;
}

/** The first `depth` pages of the topics that a query names: those in its language, and then the surest. */
export async function namedPages(
  db: Sql,
  filed: RawBuilder<unknown>,
  language: string | undefined,
  depth: number,
): Promise<Candidate[]> {
  const { rows } = await sql<Omit<FiledSite, "ranks">>`
    select filed.id, score, null as host, copy, roots, language from (${filed}) filed
    join page_keys on page_keys.page_id = filed.id
    left join page_texts on page_texts.page_id = filed.id
    order by case when language = ${language ?? ""} then 0 else 1 end, score desc, filed.id limit ${depth}`.execute(db);
  return rows.map(({ score, ...page }) => {
    const relevance = placeOf(page.language === language, true) + WORTH.score * score;
    return { ...page, matched: "category", relevance };
  });
}

function placeOf(isInLanguage: boolean, isOwnTopic: boolean): number {
  return (isInLanguage ? WORTH.language : 0) + (isOwnTopic ? WORTH.ownTopic : 0);
}

/** A topic, or those parts of it that a search keeps to. */
function within(topic: string, { topics }: PageScope): string[] {
  const isWhole = topics.length === 0 || lineageOf(topic).some((id) => topics.includes(id));
  return isWhole ? [topic] : topics.filter((id) => lineageOf(id).includes(topic));
}

function sitesOn(db: Sql, { topic, without }: Shelf, audience: Audience, language?: string): Promise<FiledSite[]> {
  const { sites, siteTopics } = AUDIENCE_TABLES[audience];
  const parameters = [topic, without, ...(language === undefined ? [] : [language]), CATEGORY_SITES];
  return runCompiled(db, `${sites} of topic`, parameters, () => {
    const leftOut = sql<boolean>`exists (select 1 from ${sql.table(siteTopics)} other
      where other.host = filed.host and other.topic = ${without})`;
    const filed = db
      .selectFrom(`${siteTopics} as filed`)
      .select(["host", "score", "language"])
      .where("topic", "=", topic)
      .where(({ not }) => not(leftOut));
    const surest = (language === undefined ? filed : filed.where("language", "=", language))
      .orderBy("score", "desc")
      .orderBy("host", "desc")
      .limit(CATEGORY_SITES);
    return db
      .selectFrom(surest.as("surest"))
      .innerJoin(`${sites} as site`, "site.host", "surest.host")
      .leftJoin("page_keys", "page_keys.page_id", "site.page_id")
      .leftJoin("page_ranks", "page_ranks.page_id", "site.page_id")
      .select(["site.page_id as id", "site.host", "copy", "roots", "language", "score", "ranks"])
      .orderBy("score", "desc")
      .orderBy("site.host", "desc");
  });
}
