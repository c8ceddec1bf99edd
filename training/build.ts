// Rebuilds models/general.model from the data folder.
import { dataFolder } from "../bench/support/data-folder.js";
import { resourcesOf } from "../dist/features/resources.js";
import { classifierOfContent } from "../dist/model/classifier-of-content.js";
import { DocumentReader, type ReadingLimits } from "../dist/model/document-reader.js";
import { BUNDLED_MODEL } from "../dist/model/load-model.js";
import { buildLanguageProfile } from "../dist/text/language-profile.js";
import { buildCatalogue } from "./catalogue.js";
import { trainKinds } from "./kinds.js";
import { buildKnowledge } from "./knowledge/build-knowledge.js";
import { readLexicalFields } from "./knowledge/lexical-fields.js";
import { trainTopics } from "./topics/train-topics.js";

const NAME = "general-1";
/** A page has said what it is about by then; reading on costs time and gains nothing. */
const READING: ReadingLimits = { enoughText: 2800, mainWords: 360, otherWords: 80 };

const folder = dataFolder();
const fields = readLexicalFields();
const catalogue = buildCatalogue(fields);
const classes = catalogue.topics.map(({ id }) => id).sort();
const languages = buildLanguageProfile();
const reader = new DocumentReader(languages, READING);

console.error("Building the word table");
const knowledge = await buildKnowledge(folder, classes, fields);
console.error("Training topics");
const topics = await trainTopics({ dataFolder: folder, classes, fields, reader }, resourcesOf(knowledge));
console.error("Training kinds");
const kinds = await trainKinds(folder, reader);

const model = await classifierOfContent({
  name: NAME,
  reading: READING,
  languages,
  topics,
  kinds,
  knowledge,
  catalogue,
});
await model.save(BUNDLED_MODEL);
console.error(`Saved ${BUNDLED_MODEL}: ${(model.toBytes().length / 1e6).toFixed(1)} MB`);
console.error(
  `On held-out sites: topics ${topics.validation?.score.toFixed(3)}, kinds ${kinds.validation?.score.toFixed(3)}`,
);
