import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readRows } from "../../bench/support/read-rows.js";
import type { LexicalField } from "../../dist/core/model/catalogue.js";
import { readPage } from "../../dist/core/page/read-page.js";
import type { Stemmer } from "../../dist/core/text/stemmer.js";
import { splitWords } from "../../dist/core/text/word-list.js";

/** Each takes a row of weights in the model file. */
const CONCEPT_COUNT = 26_000;
/** Texts with more distinct words than this count as documents, and titles as a tenth of one. */
const DOCUMENT_WORDS = 40;
const MOST_RARITY = 7;
const LEAST_TOPICALITY = 0.3;
const PRIOR_PAIRS = 20;

export interface EnglishWord {
  /** How much it tells: the inverse document frequency of its stem, less for a word of no subject. */
  readonly rarity: number;
  readonly frequency: number;
}

export interface Concepts {
  /** Every English word that was seen a few times. */
  readonly words: ReadonlyMap<string, EnglishWord>;
  /** For each concept, its commonest word and how many texts hold any of its words. */
  readonly list: readonly { word: string; frequency: number }[];
  /** The concept of a word, by its stem. */
  indexOf(word: string): number | undefined;
}

/** Chooses the English stems that the model has weights for: those of the fields, and the commonest others. */
export function chooseConcepts(dataFolder: string, fields: readonly LexicalField[], stem: Stemmer): Concepts {
  const words = countWords(dataFolder, stem);
  const stems = new Map<string, { word: string; frequency: number; rank: number }>();
  for (const [word, { frequency }] of [...words].sort((a, b) => b[1].frequency - a[1].frequency)) {
    const concept = stems.get(stem(word, "en")) ?? { word, frequency: 0, rank: 0 };
    concept.rank = concept.frequency += frequency;
    stems.set(stem(word, "en"), concept);
  }
  for (const term of fields.flatMap(({ language, terms }) => (language === "en" ? terms : []))) {
    const concept = stems.get(stem(term, "en"));
    if (concept) concept.rank = Number.POSITIVE_INFINITY;
  }
  const kept = [...stems].sort((a, b) => b[1].rank - a[1].rank || 0).slice(0, CONCEPT_COUNT);
  // The commonest lie together, which the processor's cache likes.
  kept.sort((a, b) => b[1].frequency - a[1].frequency);
  const indices = new Map(kept.map(([name], index) => [name, index]));
  const known = new Map<string, number | undefined>();
  const indexOf = (word: string): number | undefined => {
    if (!known.has(word)) known.set(word, indices.get(stem(word, "en")));
    return known.get(word);
  };
  return { words, list: kept.map(([, concept]) => concept), indexOf };
}

interface Tally {
  texts: number;
  documents: number;
  /** The documents of each subject, in the source whose subjects span the web. */
  readonly subjects: Map<string, number>;
}

function countWords(dataFolder: string, stem: Stemmer): Map<string, EnglishWord> {
  const newTally = (): Tally => ({ texts: 0, documents: 0, subjects: new Map() });
  const everything = newTally();
  const byStem = new Map<string, Tally>();
  const byWord = new Map<string, { texts: number; ofStem: Tally }>();
  const sources = readdirSync(join(dataFolder, "text")).map((file) => `text/${file.replace(".jsonl.gz", "")}`);
  for (const source of [...sources.sort(), "pages/train"]) {
    for (const row of readRows(dataFolder, source)) {
      // Stack Overflow's sites in other languages are marked as English.
      if (row.lang !== "en" || row.labels[0]?.includes(".stackoverflow")) continue;
      const { metadata, text } = readPage(row, { enoughText: 9000 });
      const distinct = new Set(splitWords(`${metadata.title} ${text}`));
      const tallies = new Set([everything]);
      for (const word of distinct) {
        if (!byWord.has(word)) {
          const stemmed = stem(word, "en");
          if (!byStem.has(stemmed)) byStem.set(stemmed, newTally());
          byWord.set(word, { texts: 0, ofStem: byStem.get(stemmed)! });
        }
        byWord.get(word)!.texts++;
        tallies.add(byWord.get(word)!.ofStem);
      }
      for (const tally of tallies) {
        tally.texts++;
        if (distinct.size > DOCUMENT_WORDS) tally.documents++;
        if (source === "text/weborganizer")
          tally.subjects.set(row.labels[0]!, (tally.subjects.get(row.labels[0]!) ?? 0) + 1);
      }
    }
  }
  const words = new Map<string, EnglishWord>();
  for (const [word, { texts, ofStem }] of byWord) {
    if (texts < 3 || !/^[a-z][a-z\d]+$/.test(word)) continue;
    const idf = Math.log(everything.documents / (ofStem.documents + 1 + ofStem.texts / 10));
    const rarity = Math.max(0, Math.min(MOST_RARITY, idf + 0.5)) * topicality(ofStem, everything.subjects.size);
    words.set(word, { rarity, frequency: texts });
  }
  return words;
}

/** Near 1 for a word of a few subjects, and low for one that all use alike, however seldom. */
function topicality({ subjects }: Tally, subjectCount: number): number {
  const counts = [...subjects.values()];
  const total = counts.reduce((sum, count) => sum + count, 0);
  // The chance that two of its documents share a subject, drawn towards that of a fairly topical word.
  const pairsAlike = counts.reduce((sum, count) => sum + count * (count - 1), 0);
  const concentration = (pairsAlike + PRIOR_PAIRS * 0.15) / (total * (total - 1) + PRIOR_PAIRS);
  return Math.min(1, LEAST_TOPICALITY + 0.5 * Math.max(0, Math.log(concentration * subjectCount)));
}
