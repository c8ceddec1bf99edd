import type { Document } from "../core/features/document.js";
import type { Classifier } from "../core/model/classifier.js";
import { isAncestorLabel } from "../core/model/label-tree.js";
import { foldedWord } from "../core/page/page-words.js";
import type { Result } from "../core/result.js";

/** What a crawl looks for. Plain data: it is stored with the crawl and sent to threads and workers. */
export type Aim = { topics: string[] } | { examples: Example[] };

/** What is kept of a page that others should be like. */
export interface Example {
  topics: string[];
  /** Its commonest telling words, folded, heaviest first. */
  words: [word: string, weight: number][];
}

/** What likeness to an example is made of. The shares add up to more than 1, since no page has all its words. */
const LIKENESS = { topic: 0.45, root: 0.25, words: 0.7 };
const ALIKE = 0.5;

/** From 0 to 1: the probability of the aim's topics, or the likeness to its nearest example. */
export function relevanceOf(classifier: Classifier, document: Document, aim: Aim): number {
  const { topics: head } = classifier.parts;
  const { probabilities } = head.predict(document);
  const probabilityOf = (ids: readonly string[]): number => {
    const outermost = [...new Set(ids)].filter((id) => !ids.some((other) => isAncestorLabel(other, id)));
    const sum = outermost.reduce((total, id) => total + (probabilities[head.tree.indexOf(id)] ?? 0), 0);
    return Math.min(1, sum);
  };
  if ("topics" in aim) return probabilityOf(aim.topics);
  const words = new Set(Array.from({ length: document.words.count }, (_, at) => foldedWord(document.words, at)));
  const likeness = ({ topics, words: wanted }: Example): number =>
    LIKENESS.topic * probabilityOf(topics) +
    LIKENESS.root * probabilityOf(topics.map((id) => id.split("/", 1)[0]!)) +
    LIKENESS.words * shareFound(wanted, words);
  return Math.min(1, Math.max(...aim.examples.map(likeness)));
}

/** Whether a classified page is what the crawl looks for, and how surely. A person's correction wins. */
export function judgeRelevance(result: Result, relevance: number, aim: Aim): { relevant: boolean; relevance: number } {
  if (result.status !== "ok" && result.status !== "unsure") return { relevant: false, relevance: 0 };
  const wanted = "topics" in aim ? aim.topics : aim.examples.flatMap(({ topics }) => topics);
  const isListed = result.topics.some(
    ({ id, runnerUp }) => !runnerUp && wanted.some((topic) => topic === id || isAncestorLabel(topic, id)),
  );
  if (result.corrected) return { relevant: isListed, relevance: Number(isListed) };
  return { relevant: "topics" in aim ? isListed : relevance >= ALIKE, relevance };
}

/** Out of what a text of this many words could hold, so that a link's few words can score too. */
function shareFound(wanted: Example["words"], words: ReadonlySet<string>): number {
  let found = 0;
  let possible = 0;
  for (const [at, [word, weight]] of wanted.entries()) {
    if (words.has(word)) found += weight;
    if (at < words.size) possible += weight;
  }
  return possible > 0 ? found / possible : 0;
}
