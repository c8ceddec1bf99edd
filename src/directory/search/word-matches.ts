import { type RawBuilder, sql } from "kysely";
import { keyHash, placeOfUrl } from "../page-place.js";
import { isInScope, type PageScope } from "../page-scope.js";
import { AUDIENCE_TABLES } from "../public-page.js";
import type { RankMixer } from "../ranks/stored-ranks.js";
import type { Sql } from "../tables.js";
import type { Candidate } from "./candidate.js";
import { isOnHostOf, type Query, type QueryTerms } from "./read-query.js";

/** The best matches, which are ranked by their titles, topics and links too. */
export const RANKED_MATCHES = 50;
/** What each adds at most. Any match of words is worth more than a page that was found by its category alone. */
const WORTH = { anyMatch: 1, words: 1, title: 1, language: 0.3, topic: 0.3, rank: 0.3, host: 3, site: 6, page: 7 };

/** What the ranking of one search goes by. */
export interface Ranking {
  query: Query;
  terms: QueryTerms;
  /** The query's best root, and how sure that is. */
  root: string;
  interest: number;
  rankOf: RankMixer;
  /** Those that the query's words may be in. A word of another language can share its stem by chance. */
  languages: readonly string[];
}

interface Match extends Pick<Candidate, "host" | "copy" | "roots" | "language"> {
  id: number;
  /** Higher is better; the scale is the database's. */
  score: number;
  title: string;
  ranks: Uint8Array | null;
}

/** The best `depth` of the pages that `matching` selects. Those past the ranked ones keep the order of the index. */
export async function wordMatches(
  db: Sql,
  matching: RawBuilder<unknown>,
  depth: number,
  ranking: Ranking,
): Promise<Candidate[]> {
  const host = ranking.query.address ? sql`(select host from pages where pages.id = found.id)` : sql`null`;
  const { rows } = await sql<Match>`
    select found.id, found.score, ${host} as host, copy, roots, language, title_terms as title, ranks
    from (${matching} order by score desc, id limit ${depth}) found
    join page_keys on page_keys.page_id = found.id
    join page_texts on page_texts.page_id = found.id
    left join page_ranks on page_ranks.page_id = found.id
    order by found.score desc, found.id`.execute(db);
  const best = rows[0]?.score;
  const usualRank = medianRank(rows.slice(0, RANKED_MATCHES), ranking.rankOf);
  return rows.map((match, at) => {
    const { id, host, copy, roots, language, score } = match;
    const gain = at < RANKED_MATCHES ? gainOf(match, ranking, usualRank) : 0;
    const relevance = WORTH.anyMatch + WORTH.words * (best ? score / best : 1) + gain;
    return { id, host, copy, roots, language, matched: "words", relevance };
  });
}

/** The page at an address, and the one that stands for its site, whatever words they hold. */
export async function addressMatches(db: Sql, address: URL, scope: PageScope): Promise<Candidate[]> {
  const { key, host } = placeOfUrl(address);
  const { sites, siteTopics } = AUDIENCE_TABLES[scope.audience];
  const page = db
    .selectFrom("pages")
    .innerJoin("page_keys", "page_id", "id")
    .select(["id", "copy", "roots"])
    .where("url_hash", "=", keyHash(key))
    .where(isInScope(sql`pages.id`, scope));
  const filed = db.selectFrom(siteTopics).select("topic").where("host", "=", host);
  const site = db
    .selectFrom(`${sites} as site`)
    .leftJoin("page_keys", "page_keys.page_id", "site.page_id")
    .select(["site.page_id as id", "copy", "roots"])
    .where("site.host", "=", host)
    .$if(scope.topics.length > 0, (all) => all.where(({ exists }) => exists(filed.where("topic", "in", scope.topics))));
  const found = [
    ...(await page.execute()).map((row) => ({ ...row, relevance: WORTH.anyMatch + WORTH.page })),
    ...(await site.execute()).map((row) => ({ ...row, relevance: WORTH.anyMatch + WORTH.site })),
  ];
  return found.map((row) => ({ ...row, host, language: null, matched: "words" }));
}

function gainOf(match: Match, { query, terms, root, interest, rankOf, languages }: Ranking, usualRank: number): number {
  const { host, language, title, roots, ranks } = match;
  const tokens = terms.tokens.get(language!) ?? [];
  const inTitle = tokens.filter((token) => title.includes(` ${token} `)).length / Math.max(1, tokens.length);
  return (
    // Squared, since a title with all of the words is far more telling than one with half of them.
    WORTH.title * inTitle ** 2 +
    (languages.includes(language!) ? WORTH.language : 0) +
    (roots!.includes(JSON.stringify(root)) ? WORTH.topic * interest : 0) +
    WORTH.rank * (ranks ? rankOf(ranks) : usualRank) +
    (isOnHostOf(query, host) ? WORTH.host : 0)
  );
}

/** A page that is newer than the ranks takes this one, so that being new neither helps nor harms it. */
function medianRank(matches: readonly Match[], rankOf: RankMixer): number {
  if (matches.every(({ ranks }) => ranks)) return 0;
  const known = matches.flatMap(({ ranks }) => (ranks ? rankOf(ranks) : [])).sort((a, b) => a - b);
  return known[known.length >> 1] ?? 0;
}
