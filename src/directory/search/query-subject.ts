import { rootOf } from "../../core/model/label-tree.js";
import type { Topic } from "../../core/result.js";
import { splitWords } from "../../core/text/word-list.js";
import type { Sql } from "../tables.js";
import { Taxonomy } from "../taxonomy.js";
import type { Query } from "./read-query.js";
import type { QueryModel } from "./search-answer.js";
import { TopicWords } from "./topic-words.js";

/** What a query is about, and what it shows of its language. */
export interface QuerySubject {
  /** The model's answer, runners-up included. */
  topics: Topic[];
  /** The topics whose name the query is. */
  named: string[];
  /** The topic whose sites join the hits. */
  category: Pick<Topic, "id" | "score"> | undefined;
  /** The languages that its words may be in; none where they do not tell. */
  languages: string[];
}

const QUERY_TOPICS = 3;
/** A query's topic brings in its sites, or narrows the search, from this score. */
const SURE_TOPIC = 0.4;
/** What the reader's language counts for, where all the pages that hold the words count 1 together. */
const READERS_VOTE = 0.5;

export async function subjectOf(
  db: Sql,
  text: string,
  { words, address }: Query,
  model: QueryModel | undefined,
): Promise<QuerySubject> {
  if (words.length === 0 || address) return { topics: [], named: [], category: undefined, languages: [] };
  const opinion = model?.classify({ text }, { top: QUERY_TOPICS });
  const topics = opinion?.status === "ok" ? opinion.topics : [];
  const known = model?.labels ? TopicWords.ofModel(model) : TopicWords.ofTaxonomy(await Taxonomy.read(db));
  const named = known.topicsNamed(splitWords(text));
  const guess = sureTopic(topics);
  const id = named.find((topic) => topic === guess?.id) ?? named[0];
  const category = id === undefined ? guess : { id, score: 1 };
  // A word or two seldom tell the detector anything.
  const languages = opinion?.language ? [opinion.language] : category ? known.languagesOf(category.id, words) : [];
  return { topics, named, category, languages };
}

/** Chooses among the subject's languages, or else among all. `matching` has that of each page that holds the words. */
export function queryLanguage(
  { languages }: QuerySubject,
  matching: readonly (string | null)[],
  readers: string | undefined,
): string | undefined {
  const votes = new Map(languages.map((code) => [code, 0]));
  const vote = (code: string | null | undefined, weight: number): void => {
    if (code && (languages.length === 0 || votes.has(code))) votes.set(code, (votes.get(code) ?? 0) + weight);
  };
  // `ro-RO` is Romanian too.
  vote(readers?.toLowerCase().match(/^[a-z]{2,3}\b/)?.[0], READERS_VOTE);
  for (const code of matching) vote(code, 1 / matching.length);
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** How much the query is about each root, the most first. */
export function interestsOf({ topics }: Pick<QuerySubject, "topics">): Map<string, number> {
  const interests = new Map<string, number>();
  for (const { id, score } of topics) interests.set(rootOf(id), (interests.get(rootOf(id)) ?? 0) + score);
  return interests;
}

/** The query's best topic or, where that is unsure, its root. */
function sureTopic(topics: Topic[]): QuerySubject["category"] {
  const [best] = topics;
  if (!best || best.score >= SURE_TOPIC) return best;
  const id = rootOf(best.id);
  const score = interestsOf({ topics }).get(id)!;
  return score >= SURE_TOPIC ? { id, score: Math.min(1, score) } : undefined;
}
