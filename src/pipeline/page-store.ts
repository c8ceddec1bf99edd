import type { Surroundings } from "../core/features/links/surroundings.js";
import type { Classifier } from "../core/model/classifier.js";
import type { LinkGraph } from "../core/model/links/link-graph.js";
import type { PageCard } from "../core/model/links/page-card.js";
import type { ResultOptions } from "../core/model/model.js";
import type { Result } from "../core/result.js";
import type { Provenance } from "./page-loader.js";
import type { Extractor } from "./page-task.js";

/** The most that a store wants of a model: runners-up add to a root's score, and words give a reason. */
export const STORED_ANSWER = { top: 5, explain: true } as const;

/** Where a pipeline keeps its pages. The directory is one. */
export interface PageStore {
  /** Its address without credentials, for messages. */
  readonly name: string;
  /** Takes from a page the `record` that `save` keeps. */
  readonly recorder: Extractor<unknown>;
  /** Equal wherever the same store is opened. */
  id(): Promise<string>;
  /** The model that it has been given to keep, such as one that learned its corrections, or else the bundled one. */
  ownModel(): Promise<Classifier>;
  /** Refuses a model whose topics are not the store's. */
  useModel(model: Classifier): Promise<void>;
  /** Whether `save` should be given the deciding words of the page at an address. */
  wantsEvidence(model: Classifier, url: string | undefined): boolean;
  /** Answers with the result as a person has corrected it. */
  save(model: Classifier, result: Result, record: unknown, provenance?: Provenance): Promise<Result>;
  /** A page's neighbours: those in `graph`, and then stored ones. */
  surroundingsOf(card: PageCard, graph?: LinkGraph): Promise<Surroundings>;
}

/** Drops what only `STORED_ANSWER` asked for. */
export function asAsked(model: Classifier, full: Result, asked: ResultOptions): Result {
  const result = { ...full };
  if (!asked.explain) delete result.evidence;
  result.topics = result.corrected
    ? result.topics.map(({ id, score }) => model.topic(id, score, asked))
    : result.topics.filter((topic, at) => !topic.runnerUp || at < (asked.top ?? 0));
  return result;
}
