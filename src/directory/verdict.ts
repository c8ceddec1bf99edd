import type { Risk, Status, Topic } from "../core/result.js";
import { withoutRepeats } from "../core/text/fold.js";
import type { Judgement, Scores } from "./judgement.js";

/** What the directory holds of a page or a site, and on what grounds. */
export interface Verdict {
  status: Status;
  topics: Topic[];
  scores: Scores;
  /** Missing where no model has looked for them. */
  risks?: Risk[];
  /** `few-pages` is enough to list a site under a topic, and never enough to block it. */
  basis: "correction" | "page" | "front-page" | "pages" | "few-pages";
  /** The words that decided, where they were stored. */
  words?: string[];
}

export interface Site extends Verdict {
  host: string;
  url: string;
  title?: string;
  summary?: string;
  language?: string;
  /** When its front page was last tried, in milliseconds since 1970; absent if it never was. */
  checkedAt?: number;
}

const GROUNDS = {
  correction: "corrected by a person",
  page: "the page",
  "front-page": "the front page",
  pages: "most of the site's pages",
  "few-pages": "a few inner pages",
};

export function verdictOf({ result, scores, words }: Judgement, basis: Verdict["basis"]): Verdict {
  return {
    status: result.status,
    topics: result.topics,
    scores,
    risks: result.risks,
    basis: result.corrected ? "correction" : basis,
    words,
  };
}

/** The likeliest of some topic ids that a filter may act on, with its score. A root includes its children. */
export function matchTopics(verdict: Verdict, topics: readonly string[], minScore = 0): Scores[number] | undefined {
  if (verdict.basis === "few-pages") return undefined;
  return verdict.scores
    .filter(([id, score]) => score >= minScore && topics.includes(id))
    .sort((a, b) => b[1] - a[1])[0];
}

/** Such as `gambling/casino 0.93 (the front page: roulette, jackpot)`. */
export function reasonOf(verdict: Verdict): string {
  const { status, topics, basis } = verdict;
  const answers = topics.map(({ id, score }) => (basis === "correction" ? id : `${id} ${score.toFixed(2)}`));
  return `${answers.join(", ") || status} (${groundsOf(verdict)})`;
}

export function groundsOf({ basis, words }: Verdict): string {
  return GROUNDS[basis] + (words?.length ? `: ${withoutRepeats(words).join(", ")}` : "");
}
