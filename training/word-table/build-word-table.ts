import { readdirSync } from "node:fs";
import { join } from "node:path";
import { packStrings } from "../../dist/core/features/packed-strings.js";
import { IS_ENGLISH } from "../../dist/core/features/word-table/sense-codes.js";
import type { WordTableState } from "../../dist/core/features/word-table/word-table-state.js";
import type { LexicalField } from "../../dist/core/model/catalogue.js";
import { SECTIONS, type Section } from "../../dist/core/page/page.js";
import { loadStemmer } from "../../dist/core/text/stemmer.js";
import { publishedStopWords } from "../../dist/core/text/stop-words.js";
import { chooseConcepts } from "./concepts.js";
import { FieldIndex } from "./field-index.js";
import { nativeSenses } from "./native-senses.js";
import { nearestConcepts } from "./nearest-concepts.js";
import { SharedSenses } from "./shared-senses.js";
import { TablePacker } from "./table-packer.js";

/** A word that several languages have is taken, in a text too short to tell, for the earliest's. */
const FIRST_LANGUAGES = ["ro", "es", "cs", "fa", "de", "fr"];
const RELATIVES = ["sk cs", "no da", "gl pt", "ca es", "bg ru", "be ru", "af nl", "ms id", "ur fa"];
const SECTION_WEIGHTS: Record<Section, number> = {
  title: 6,
  description: 3,
  keywords: 2,
  url: 3,
  heading: 2,
  emphasis: 1,
  anchor: 0.5,
  body: 1,
};
const OUTSIDE_MAIN_WEIGHT = 0.6;

/** Builds the word table from the fields, the dictionaries, English text and the sentence encoder. */
export async function buildWordTable(
  dataFolder: string,
  topics: readonly string[],
  fields: readonly LexicalField[],
): Promise<WordTableState> {
  const stem = await loadStemmer("snowball");
  const stopWords = publishedStopWords();
  const concepts = chooseConcepts(dataFolder, fields, stem);
  const teaching = nearestConcepts(
    concepts,
    fields.flatMap(({ language, terms }) => (language === "en" ? [] : terms)),
  );
  const fieldsIn = (language: string): FieldIndex => new FieldIndex(language, fields, topics, stem);
  const shared = new SharedSenses(concepts, fieldsIn("en"), stopWords.get("en")!, teaching);
  const packer = new TablePacker(concepts.list.length, topics);
  packer.add("en", shared.english, IS_ENGLISH);
  packer.add("en", shared.pieces());

  const dictionaries = readdirSync(join(dataFolder, "lexicon")).map((file) => file.slice(0, 2));
  const languages = [...new Set([...FIRST_LANGUAGES, ...dictionaries.sort()])];
  for (const language of languages) {
    const dictionaryFile = join(dataFolder, "lexicon", `${language}.tsv.gz`);
    const sources = {
      language,
      dictionaryFile,
      fields: fieldsIn(language),
      stopWords: stopWords.get(language)!,
      shared,
      stem,
    };
    if (sources.fields.terms.size > 0) packer.add(language, nativeSenses(sources));
    else packer.addSparingly(language, nativeSenses(sources));
  }
  return {
    languages: ["en", ...languages],
    relatives: RELATIVES.map((pair) => pair.split(" ")),
    ...packer.packed(),
    conceptCount: concepts.list.length,
    notionNames: packStrings([...concepts.list.map(({ word }) => word), ...topics]),
    sectionWeights: [...SECTIONS.map((section) => SECTION_WEIGHTS[section]), OUTSIDE_MAIN_WEIGHT],
  };
}
