// Trains the bundled part-of-speech taggers: npx tsx training/taggers.ts DATA_FOLDER [--languages en,ro] [--validate]
// With --validate it writes nothing, and scores on a part of the training sentences: choose settings by that.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { dataFolder } from "../bench/support/data-folder.js";
import { TAGGED_LANGUAGES, taggerFile, taggerOfLists } from "../dist/core/annotate/bundled-tagger.js";
import { packageFile } from "../dist/package-file.js";
import { fitTagger } from "./taggers/fit-tagger.js";
import { taggerAccuracy } from "./taggers/tagger-accuracy.js";
import { readTreebanks, taggedSentence, withoutDiacritics } from "./taggers/treebanks.js";

const MOST_HELD_OUT = 1000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { languages: { type: "string", default: TAGGED_LANGUAGES.join() }, validate: { type: "boolean" } },
});

for (const language of flags.languages.split(",")) {
  const { main, others } = readTreebanks(dataFolder(positionals[0]), language);
  const heldOut = main.splice(0, flags.validate ? Math.min(MOST_HELD_OUT, Math.floor(main.length / 3)) : 0);
  const lists = fitTagger(main, others);
  const bytes = gzipSync(JSON.stringify(lists), { level: 9 });
  console.log(`${language}: ${bytes.length} bytes`);
  if (flags.validate) {
    const tagger = taggerOfLists(lists);
    const [asWritten, plain] = [String, withoutDiacritics].map((respell) =>
      taggerAccuracy(
        tagger,
        heldOut.map((row) => taggedSentence(row, respell)),
      ).toFixed(4),
    );
    console.log(`  accuracy ${asWritten}, without diacritics ${plain}`);
  } else {
    writeFileSync(packageFile(taggerFile(language)), bytes);
  }
}
