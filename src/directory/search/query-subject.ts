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
  /** How much speaks for each language. The pages that hold the words add up to 1 more. */
  languageVotes: Map<string, number>;
}

const QUERY_TOPICS = 3;
/** A query's topic brings in its sites, or narrows the search, from this score. */
const SURE_TOPIC = 0.4;
/** A word or two seldom tell the detector anything, so the words that are known of the topic have a vote too. */
const VOTES = { detected: 4, topicWords: 2, reader: 0.5 };

export async function subjectOf(
  db: Sql,
  text: string,
  { words, address }: Query,
  { model, language }: { model?: QueryModel; language?: string },
): Promise<QuerySubject> {
  const languageVotes = new Map<string, number>();
  if (words.length === 0 || address) return { topics: [], named: [], category: undefined, languageVotes };
  const opinion = model?.classify({ text }, { top: QUERY_TOPICS });
  const topics = opinion?.status === "ok" ? opinion.topics : [];
  const known = model?.labels ? TopicWords.ofModel(model) : TopicWords.ofTaxonomy(await Taxonomy.read(db));
  const named = known.topicsNamed(splitWords(text));
  const guess = sureTopic(topics);
  const id = named.find((topic) => topic === guess?.id) ?? named[0];
  const category = id === undefined ? guess : { id, score: 1 };
  const vote = (code: string | undefined, weight: number): void => {
    if (code) languageVotes.set(code, (languageVotes.get(code) ?? 0) + weight);
  };
  vote(opinion?.language, VOTES.detected);
  for (const code of category ? known.languagesOf(category.id, words) : []) vote(code, VOTES.topicWords);
  vote(language, VOTES.reader);
  return { topics, named, category, languageVotes };
}

/** `matching` has the language of each of the best pages that hold the words. */
export function queryLanguage(
  { languageVotes }: QuerySubject,
  matching: readonly (string | null)[],
): string | undefined {
  const votes = new Map(languageVotes);
  for (const code of matching) if (code) votes.set(code, (votes.get(code) ?? 0) + 1 / matching.length);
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
