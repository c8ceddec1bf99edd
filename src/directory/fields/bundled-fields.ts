import type { Catalogue } from "../../core/model/catalogue.js";
import { lineageOf, rootOf } from "../../core/model/label-tree.js";
import { fold } from "../../core/text/fold.js";
import { loadStopWords } from "../../core/text/stop-words.js";
import { ANY_PART, type Field, type FieldScoring, type LexicalFields } from "./lexical-fields.js";

/** Nothing trains these fields, so their scores order the topics and are no true probabilities. */
export const BUNDLED_SCORING: FieldScoring = {
  amounts: {
    by: "sentences",
    language: "en",
    sections: { title: 4, description: 2, keywords: 1, heading: 2, emphasis: 1, anchor: 1, body: 1 },
    boilerplate: 0.2,
  },
  joinsForms: true,
  flat: false,
  giveWay: 0.3,
  scale: 6,
  damping: 0.9,
  biases: [],
};

/** What one word of a phrase counts on its own. */
const PART_OF_PHRASE = 0.3;
/** What the last term of a list counts, where the first and most typical counts 1. */
const LAST_TERM = 0.5;
/** Naive Bayes gives a word log(1 + count / imagined count); this is that ratio for a word that only one field has. */
const SOLE_RATIO = 10;

/** The lists of terms that the built-in topics come with, as weights. */
export async function bundledFields(catalogue: Catalogue): Promise<LexicalFields> {
  const stopWords = loadStopWords();
  const countsByTopic = new Map<string, Map<string, number>>();
  for (const { topic, language, terms } of catalogue.lexicalFields()) {
    const counts = countsByTopic.get(topic) ?? new Map<string, number>();
    countsByTopic.set(topic, counts);
    const note = (word: string, count: number): unknown => counts.set(word, Math.max(count, counts.get(word) ?? 0));
    for (const [at, term] of terms.map(fold).entries()) {
      if (term === "") continue;
      const count = 1 - ((1 - LAST_TERM) * at) / terms.length;
      note(term, count);
      const telling = term.split(" ").filter((word) => word.length > 3 && !stopWords.get(language)?.has(word));
      for (const word of telling) note(word, PART_OF_PHRASE * count);
    }
  }
  const totals = new Map<string, number>();
  for (const counts of countsByTopic.values()) {
    for (const [word, count] of counts) totals.set(word, (totals.get(word) ?? 0) + count);
  }
  const fields = [...countsByTopic].map(([topic, counts]): Field => {
    const words = [...counts].map(([word, count]) => {
      const weight = count * Math.log(1 + (SOLE_RATIO * count) / totals.get(word)!);
      return { word, part: ANY_PART, weight: Math.round(weight * 100) / 100 };
    });
    const name = lineageOf(topic).length > 1 ? catalogue.nameOf(topic).split(" > ").at(-1) : undefined;
    return { topic, name, categoryName: catalogue.nameOf(rootOf(topic)), prior: 0, penalty: 0, words };
  });
  return { fields, scoring: BUNDLED_SCORING };
}
