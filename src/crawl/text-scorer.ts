import type { Classifier } from "../core/model/classifier.js";
import { readWords } from "../core/page/page-words.js";
import { readPage } from "../core/page/read-page.js";
import { type Aim, relevanceOf } from "./aim.js";
import { CRAWL_LIMITS } from "./limits.js";

/** How much a few words speak for an aim, from 0 to 1. */
export type TextScorer = (text: string) => number;

const caches = new WeakMap<Classifier, { aim: string; scores: Map<string, number> }>();

/** Scores short texts with the model that scores pages. They are too short to tell their own language. */
export function textScorer(classifier: Classifier, aim: Aim, language: string | undefined): TextScorer {
  const aimText = JSON.stringify(aim);
  if (caches.get(classifier)?.aim !== aimText) caches.set(classifier, { aim: aimText, scores: new Map() });
  const { scores } = caches.get(classifier)!;
  return (text) => {
    const key = `${language} ${text}`;
    let score = scores.get(key);
    if (score !== undefined) return score;
    const page = readPage({ text });
    const words = readWords(page);
    score = words.count === 0 ? 0 : relevanceOf(classifier, { page, words, language }, aim);
    if (scores.size >= CRAWL_LIMITS.cachedTexts) scores.clear();
    // A copy, since a slice would keep its whole page alive.
    scores.set(Buffer.from(key).toString(), score);
    return score;
  };
}
