import { type RawBuilder, sql } from "kysely";
import { rootOf } from "../../core/model/label-tree.js";
import { checkPaging, countRows } from "../browse.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import type { PageScope } from "../page-scope.js";
import { RANKED_ROOTS, rankMixer } from "../ranks/stored-ranks.js";
import { readSettings } from "../settings.js";
import type { Sql } from "../tables.js";
import { LANGUAGES, languagesIn, type TextIndex } from "../text-index.js";
import { loadVocabulary } from "../vocabulary.js";
import { type Candidate, inOrder } from "./candidate.js";
import { categorySites, namedPages, pagesUnder } from "./category-matches.js";
import { countHits } from "./count-hits.js";
import { interestsOf, queryLanguage, subjectOf } from "./query-subject.js";
import { readHits } from "./read-hits.js";
import { type QueryTerms, queryTerms, readQuery } from "./read-query.js";
import type { SearchAnswer, SearchOptions, SearchReport } from "./search-answer.js";
import { SnippetCutter } from "./snippets.js";
import { addressMatches, RANKED_MATCHES, wordMatches } from "./word-matches.js";

/** Finds the pages that hold a query's words, and then those of its category. `options.topics` must be ids. */
export async function search(db: Sql, index: TextIndex, text: string, options: SearchOptions): Promise<SearchAnswer> {
  const { limit, offset } = checkPaging(options, DIRECTORY_LIMITS.searchDepth);
  const vocabulary = await loadVocabulary();
  const query = readQuery(text, vocabulary);
  const [languages, rankedRoots] = await readSettings(db, [LANGUAGES, RANKED_ROOTS]);
  const terms = queryTerms(query, languagesIn(languages), vocabulary);
  const subject = await subjectOf(db, text, query, options.model);
  const narrowed = options.narrow && subject.category ? [rootOf(subject.category.id)] : [];
  const topics = options.topics?.length ? [...options.topics] : narrowed;
  const scope: PageScope = { audience: options.audience ?? "owner", topics };
  const interests = interestsOf(subject);
  const [root = "", interest = 0] = [...interests][0] ?? [];
  const rankOf = rankMixer(rankedRoots, interests);
  const ranking = { query, terms, root, interest, rankOf, languages: subject.languages };

  const addressed = query.address ? await addressMatches(db, query.address, scope) : [];
  const byWords = await takeEnough(addressed, offset + limit, (depth) =>
    wordMatches(db, index.matching(terms, scope, true), depth, ranking),
  );

  // Quotes ask for those very words.
  const category = query.phrases.length === 0 ? subject.category : undefined;
  const matching = byWords.taken.slice(0, RANKED_MATCHES).map((match) => match.language);
  const language = queryLanguage(subject, matching, options.language);
  const sites = category ? await categorySites(db, category, scope, { language, rankOf }) : [];
  const filed = category && subject.named.length > 0 ? pagesUnder(subject.named, scope) : undefined;
  const { all } = await takeEnough([...byWords.all, ...sites], offset + limit, async (depth) =>
    filed && byWords.isWhole ? namedPages(db, filed, language, depth) : [],
  );

  const unlisted = [byWords.isWhole ? undefined : index.matching(terms, scope, false), filed].filter((one) => !!one);
  const listed = [...addressed, ...(byWords.isWhole ? byWords.taken : []), ...sites];
  return {
    queryTopics: subject.topics,
    topics,
    ...(await countHits(db, listed, unlisted)),
    hits: await readHits(db, all.slice(offset, offset + limit), query, new SnippetCutter(query, terms, vocabulary)),
    more: all.length > offset + limit,
    ...(options.report && { report: await reportOf(db, index, terms, scope) }),
  };
}

/** Adds the start of a list to some candidates, until there are more than `wanted` without their copies or it ends. */
async function takeEnough(
  known: readonly Candidate[],
  wanted: number,
  take: (depth: number) => Promise<Candidate[]>,
): Promise<{ all: Candidate[]; taken: Candidate[]; isWhole: boolean }> {
  for (let depth = Math.max(RANKED_MATCHES, wanted) + 1; ; depth *= 4) {
    const taken = await take(depth);
    const isWhole = taken.length < depth;
    if (isWhole || inOrder(taken).length > wanted) return { all: inOrder([...known, ...taken]), taken, isWhole };
  }
}

async function reportOf(db: Sql, index: TextIndex, terms: QueryTerms, scope: PageScope): Promise<SearchReport> {
  const count = async (query: RawBuilder<unknown>): Promise<number> =>
    (await sql<{ total: number }>`select count(*) as total from (${query}) found`.execute(db)).rows[0]!.total;
  const pages = await countRows(db, "pages", scope.audience);
  const anywhere = { ...scope, topics: [] };
  const everywhere = await count(index.matching(terms, anywhere, false));
  if (scope.topics.length === 0) return { pages, skippedPages: 0, matches: everywhere, lostMatches: 0 };
  const matches = await count(index.matching(terms, scope, false));
  const skippedPages = pages - (await count(pagesUnder(scope.topics, anywhere)));
  return { pages, skippedPages, matches, lostMatches: everywhere - matches };
}
