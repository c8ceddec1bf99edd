import { lineageOf } from "../core/model/label-tree.js";
import { correctedRisks } from "../core/model/risks.js";
import { type Evidence, hasContent, type Result, type Topic } from "../core/result.js";
import { withoutRepeats } from "../core/text/fold.js";
import type { PageRow } from "./tables.js";
import type { Taxonomy } from "./taxonomy.js";

/** The scores of some accepted topics and of their ancestors. */
export type Scores = [topic: string, score: number][];

/** What a model said of a page, as it is stored. */
export interface Judgement {
  result: Result;
  scores: Scores;
  /** The words that decided, where the result had evidence. */
  words?: string[];
}

const KEPT_WORDS = 5;

/** Drops what depends on how the result was asked for. Runners-up only add to the scores of their ancestors. */
export function judgementOf(
  { evidence, corrected: _, scores: _roots, ...result }: Result,
  taxonomy: Taxonomy,
): Judgement {
  const accepted = result.topics.filter((topic) => !topic.runnerUp);
  return {
    result: { ...result, topics: accepted.map(({ id, score }) => taxonomy.topic(id, score)) },
    scores: scoresOf(accepted, result.topics),
    words: evidence && keptWords(evidence),
  };
}

export function keptWords(evidence: readonly Evidence[]): string[] {
  return withoutRepeats(evidence.map(({ text }) => text)).slice(0, KEPT_WORDS);
}

/** A stored page's judgement, with a person's topics in place of the model's. */
export function correctedJudgement(row: Pick<PageRow, "judgement" | "correction">): Judgement {
  const judgement: Judgement = JSON.parse(row.judgement);
  if (row.correction === null) return judgement;
  const topics: Topic[] = JSON.parse(row.correction);
  return { result: withCorrection(judgement.result, topics), scores: scoresOf(topics) };
}

export function finalUrlOf({ judgement }: Pick<PageRow, "judgement">): string | undefined {
  return (JSON.parse(judgement) as Judgement).result.finalUrl;
}

/** A person settles the topic, but not whether the page could be read. */
export function withCorrection({ evidence: _, ...result }: Result, topics: Topic[]): Result {
  const risks = correctedRisks(result.risks ?? [], topics);
  const status = hasContent(result) ? "ok" : result.status;
  return { ...result, status, topics, ...((result.risks || risks.length > 0) && { risks }), corrected: true };
}

export function scoresOf(accepted: readonly Topic[], listed: readonly Topic[] = accepted): Scores {
  return [...new Set(accepted.flatMap(({ id }) => lineageOf(id)))].map((id) => {
    const sum = listed.reduce((total, topic) => total + (lineageOf(topic.id).includes(id) ? topic.score : 0), 0);
    return [id, Math.min(1, Math.round(sum * 1000) / 1000)];
  });
}
