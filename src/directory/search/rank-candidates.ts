import { rootOf } from "../../core/model/label-tree.js";
import type { Topic } from "../../core/result.js";
import { mixedRank, rankedRoots } from "../ranks/stored-ranks.js";
import { runCompiled } from "../sql/run-compiled.js";
import type { Sql } from "../tables.js";
import type { SearchHit } from "./search-answer.js";

export interface Candidate {
  /** Null for a site that is known only from a correction. */
  id: number | null;
  host?: string;
  matched: SearchHit["matched"];
  relevance: number;
}

/** What sharing the query's topic, and the highest rank, add to a match of words that is worth at most 1. */
const TOPIC_WEIGHT = 0.3;
const RANK_WEIGHT = 0.3;

/** Orders candidates by their match, their topic and their PageRank, and keeps one of each set of copies. */
export async function rankCandidates(db: Sql, candidates: Candidate[], queryTopics: Topic[]): Promise<Candidate[]> {
  const ids = candidates.map(({ id }) => id).filter((id) => id !== null);
  if (ids.length === 0) return candidates;
  const interests = new Map<string, number>();
  for (const { id, score } of queryTopics) interests.set(rootOf(id), (interests.get(rootOf(id)) ?? 0) + score);
  const [root = "", interest = 0] = [...interests][0] ?? [];
  const rows = await runCompiled(db, "signals", [root, ...ids], () =>
    db
      .selectFrom("pages")
      .leftJoin("page_topics", (join) => join.onRef("page_topics.page_id", "=", "id").on("topic", "=", root))
      .leftJoin("page_ranks", "page_ranks.page_id", "id")
      .select(["id", "content_hash as copy", "score", "ranks"])
      .where("id", "in", ids),
  );
  const rankOf = mixedRank(await rankedRoots(db), interests);
  const signals = new Map(rows.map((row) => [row.id, row]));
  const ranked = candidates.map((candidate) => {
    const { score, ranks, copy } = signals.get(candidate.id ?? -1) ?? {};
    const gain = TOPIC_WEIGHT * interest * (score ?? 0) + RANK_WEIGHT * (ranks ? rankOf(ranks) : 0);
    return { copy, candidate: { ...candidate, relevance: candidate.relevance + gain } };
  });
  const seen = new Set<string>();
  return ranked
    .sort((a, b) => b.candidate.relevance - a.candidate.relevance)
    .filter(({ copy }) => !copy || (!seen.has(copy) && seen.add(copy)))
    .map(({ candidate }) => candidate);
}
