// Rebuilds models/general.model from the data folder. It takes hours, and keeps each step's result in training/build.
import { dataFolder } from "../bench/support/data-folder.js";
import { DocumentReader, type ReadingLimits } from "../dist/core/model/document-reader.js";
import { BUNDLED_MODEL } from "../dist/core/platform.js";
import { classifierOfContent } from "../dist/train/encode-model-file.js";
import { buildCatalogue } from "./catalogue.js";
import { MODEL_NAME, withJudges } from "./judges.js";
import { trainTextKinds } from "./kinds/text-kinds.js";
import { trainKinds } from "./kinds.js";
import { trainLanguages } from "./languages/train-languages.js";
import { step } from "./steps.js";
import { trainTopics } from "./topics/train-topics.js";
import { buildWordTable } from "./word-table/build-word-table.js";
import { readLexicalFields } from "./word-table/lexical-fields.js";

/** A page has said what it is about by then; reading on costs time and gains nothing. */
const READING: ReadingLimits = { enoughText: 2800, mainWords: 360, otherWords: 80 };

const folder = dataFolder();
const fields = readLexicalFields();
const catalogue = buildCatalogue(fields);
const classes = catalogue.topics.map(({ id }) => id).sort();
const languages = await step("languages", () => trainLanguages(folder));
const reader = new DocumentReader(languages, READING);
const wordTable = await step("word-table", () => buildWordTable(folder, classes, fields));
const { knowledge, topics } = await trainTopics({ dataFolder: folder, classes, fields, reader, wordTable });
const kinds = await step("kinds", () => trainKinds(folder, reader));
const textKinds = await step("text-kinds", () => trainTextKinds(folder, reader));

const content = { name: MODEL_NAME, reading: READING, languages, topics, kinds, textKinds, knowledge, catalogue };
const model = await withJudges(folder, await classifierOfContent(content));
await model.save(BUNDLED_MODEL);
console.error(`Saved ${BUNDLED_MODEL}: ${(model.toBytes().length / 1e6).toFixed(1)} MB`);
