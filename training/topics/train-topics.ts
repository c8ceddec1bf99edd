import { readFileSync } from "node:fs";
import { FeatureCorpus } from "../../dist/core/features/feature-corpus.js";
import { FeatureSpace } from "../../dist/core/features/feature-space.js";
import type { FeatureState, FeaturizerRecipe } from "../../dist/core/features/featurizer-recipe.js";
import { resourcesOf } from "../../dist/core/features/resources.js";
import { OPENING_WORDS } from "../../dist/core/features/word-table/opening.js";
import { PieceCounter, type PieceWeighting } from "../../dist/core/features/word-table/piece-counter.js";
import type { WordTableState } from "../../dist/core/features/word-table/word-table-state.js";
import { linearState } from "../../dist/core/learners/linear-state.js";
import type { LexicalField } from "../../dist/core/model/catalogue.js";
import type { DocumentReader } from "../../dist/core/model/document-reader.js";
import type { HeadState } from "../../dist/core/model/head.js";
import { SECTIONS, type Section } from "../../dist/core/page/page.js";
import { inBuild, readFloats, runPython, step, writeJsonLines } from "../steps.js";
import { calibrate } from "./calibrate.js";
import { choosePieces } from "./choose-pieces.js";
import { labelledTexts, type TrainingText, writtenTexts } from "./labelled-texts.js";
import { sourceTexts } from "./source-texts.js";
import { teacherText } from "./teacher-texts.js";
import { writeCorpus } from "./write-corpus.js";

export interface TopicSources {
  readonly dataFolder: string;
  readonly classes: readonly string[];
  readonly fields: readonly LexicalField[];
  readonly reader: DocumentReader;
  readonly wordTable: WordTableState;
}

const SECTION_WEIGHTS: Record<Section, number> = {
  title: 14,
  description: 6,
  keywords: 2,
  url: 6,
  heading: 2,
  emphasis: 1,
  anchor: 0.5,
  body: 1,
};
const WEIGHTING: PieceWeighting = {
  sectionWeights: [...SECTIONS.map((section) => SECTION_WEIGHTS[section]), 0.5],
  openingGain: 7,
  openingWords: 18,
};
const NOTION_FEATURIZERS: FeaturizerRecipe[] = [
  { kind: "concepts", unitLength: false, prefix: "", options: { softness: 2.5, mostWords: OPENING_WORDS } },
  { kind: "fields", unitLength: false, prefix: "field", options: { softness: 2.5, mostWords: OPENING_WORDS } },
];
/** They change no score, but decide which pages a model that learns from corrections takes to be alike. */
const FEATURIZER_WEIGHTS = [1, 0.55, 0.8];

/** Fine-tunes the teacher, distils it into the table of pieces, and joins that to the word table in one linear model. */
export async function trainTopics(sources: TopicSources): Promise<{ knowledge: WordTableState; topics: HeadState }> {
  const { dataFolder, classes, fields, reader, wordTable } = sources;
  const real = [...labelledTexts(dataFolder)];
  const others = [...writtenTexts(fields), ...sourceTexts(dataFolder, classes)];
  await step("teacher", () => trainTeacher([...real, ...others], reader));
  const index = await step("pieces", () => choosePieces([...real, ...others], reader));
  const notions = await FeatureSpace.load(await featuresOf(NOTION_FEATURIZERS, wordTable), resourcesOf(wordTable));
  const counter = new PieceCounter({ ...index, ...WEIGHTING });
  const heldOut = await step("corpus", () => writeCorpus(real, others, { reader, pieces: counter, notions }));
  await step("teacher-labels", () => runPython("teacher.py", "label"));
  await step("student", () => runPython("student.py"));

  const languages = [...new Set(real.flatMap(({ source, language }) => (source === "web" ? language! : [])))].sort();
  const vectors = new Uint8Array(readFileSync(inBuild("student.vectors")));
  const pieces = { ...index, ...WEIGHTING, languages, vectors, scales: readFloats("student.scales") };
  const knowledge = { ...wordTable, pieces };
  const [softness] = readFloats("student.softness");
  const blocks = [
    ...NOTION_FEATURIZERS,
    { kind: "pieces", unitLength: false, options: { softness, mostWords: OPENING_WORDS } },
  ].map((featurizer, at) => ({
    ...featurizer,
    weight: FEATURIZER_WEIGHTS[at]!,
  }));
  const features = await featuresOf(blocks, knowledge);
  const state = linearState(weightsFor(features, classes.length), readFloats("student.biases"), "int8");
  const { rules, validation } = calibrate(heldOut, readFloats("held-out.scores"), classes);
  const topics: HeadState = {
    classes,
    features,
    learners: { ofClasses: { learner: "logistic", state }, ofRoots: null, rootWeight: 0, givesShares: false },
    ...rules,
    recipe: { blocks, learner: "logistic", answers: "one", giveWay: rules.giveWay },
    validation,
  };
  return { knowledge, topics };
}

/** Lists of terms are no prose, and would teach the encoder little. */
function trainTeacher(texts: readonly TrainingText[], reader: DocumentReader): void {
  const lessons = texts
    .filter(({ topics, source, isHeldOut }) => topics && !isHeldOut && !source.startsWith("term"))
    .map(({ row, topics }) => ({ text: teacherText(reader.read(row).document), topics }));
  writeJsonLines("teacher-train.jsonl", lessons);
  runPython("teacher.py", "train");
}

async function featuresOf(blocks: FeaturizerRecipe[], knowledge: WordTableState): Promise<FeatureState> {
  const corpus = await FeatureCorpus.open(blocks, resourcesOf(knowledge));
  return corpus.fit(blocks, { rows: [], classes: [], classCount: 0 }).state();
}

/** The student saw every featurizer with a weight of 1. */
function weightsFor(features: FeatureState, classCount: number): Float32Array {
  const weights = readFloats("student.weights");
  let at = 0;
  for (const { size, weight } of features)
    for (const end = at + size * classCount; at < end; at++) weights[at]! /= weight;
  return weights;
}
