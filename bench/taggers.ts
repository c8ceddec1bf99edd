// The bundled taggers on the treebanks' test sentences, beside a tagger that gives each word its commonest tag.
// Usage: npx tsx bench/taggers.ts DATA_FOLDER [--languages en,ro]
import { parseArgs } from "node:util";
import { bundledTagger, TAGGED_LANGUAGES } from "../dist/core/annotate/bundled-tagger.js";
import { TAGS, type Tagger } from "../dist/core/annotate/tagger.js";
import { argmax } from "../dist/core/learners/softmax.js";
import { tagCounts } from "../training/taggers/tag-counts.js";
import { taggerAccuracy } from "../training/taggers/tagger-accuracy.js";
import {
  readTreebanks,
  type TaggedSentence,
  taggedSentence,
  withoutDiacritics,
} from "../training/taggers/treebanks.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { languages: { type: "string", default: TAGGED_LANGUAGES.join() } },
});

/** A word that it never saw is a noun. */
function commonestTagger(sentences: readonly TaggedSentence[]): Pick<Tagger, "tag"> {
  const counts = tagCounts(sentences);
  const tagOf = (word: number): number => (counts.has(word) ? argmax(counts.get(word)!) : TAGS.indexOf("NOUN"));
  return { tag: ({ hashes }) => Uint8Array.from(hashes, tagOf) };
}

printTable(
  ["language", "test words", "accuracy", "without diacritics", "commonest tag"],
  flags.languages.split(",").map((language) => {
    const { main, others, test } = readTreebanks(dataFolder(positionals[0]), language);
    const tagger = bundledTagger(language)!;
    const sentences = test.map((row) => taggedSentence(row));
    const plain = test.map((row) => taggedSentence(row, withoutDiacritics));
    const baseline = commonestTagger([...main, ...others].map((row) => taggedSentence(row)));
    return [
      language,
      sentences.reduce((sum, { tags }) => sum + tags.length, 0),
      taggerAccuracy(tagger, sentences),
      taggerAccuracy(tagger, plain),
      taggerAccuracy(baseline, sentences),
    ];
  }),
);
