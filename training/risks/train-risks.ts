import { printTable } from "../../bench/support/print-table.js";
import { RISK_IDS, type RiskId } from "../../dist/core/ids.js";
import { type LinearState, linearScorer } from "../../dist/core/learners/linear-scorer.js";
import { linearState } from "../../dist/core/learners/linear-state.js";
import type { SparseVector } from "../../dist/core/learners/sparse-vector.js";
import type { Classifier } from "../../dist/core/model/classifier.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import { HOPELESS_ODDS, likelyRisks, oddsOf, type RiskState, riskPieces } from "../../dist/core/model/risk-judge.js";
import { HARMFUL_TOPICS } from "../../dist/core/model/risks.js";
import { type Example, FOLDS, fitExamples, foldOf, narrowed, weightiest } from "../fit-examples.js";
import { step } from "../steps.js";
import { type RiskLesson, riskLessons } from "./risk-lessons.js";

type ReadLesson = Omit<RiskLesson, "row"> & { readonly vector: SparseVector };

/** The features run: concepts, those that all languages share, pieces. */
interface FeatureRanges {
  readonly firstShared: number;
  readonly firstPiece: number;
  readonly featureCount: number;
}

/** Chosen by cross-validation, like the cost and the caution. */
const WEIGHTS: Record<RiskLesson["source"], number> = {
  written: 3,
  real: 2,
  plain: 0.5,
  padded: 0.08,
  opening: 0.15,
  cue: 0.3,
  composed: 0.04,
};
const WRITTEN_NEAR_MISS_WEIGHT = 10;
const PLAIN_SAMPLE = 20;
const SUSPECT_ODDS = 0.05;
const COST = 4;
/** The fields and the page's meaning hold across languages, so their weights are held back less than a word's. */
const SHARED_GAIN = 2;
/** Taken from every risk's log-odds, so that about 3% of held-out written near misses have one. */
const CAUTION = 0.5;
/** As many as the model file has room for. */
const FEATURE_COUNT = 10_000;
const HELP_TOPICS = ["health/mental-health", "health/public-health", "law/crime", "politics/policy"];

/** Trains what tells a page's risks, on the vectors of a model's topic head. */
export async function trainRisks(dataFolder: string, model: Classifier): Promise<RiskState> {
  const { blocks, size: firstPiece } = model.parts.topics.features;
  const featureCount = firstPiece + model.parts.content.knowledge!.pieces!.keys.length;
  const lessons = await step("risk-lessons", () => thinned(readLessons(dataFolder, model), featureCount));
  const ranges = { firstShared: blocks[0]!.size, firstPiece, featureCount };
  crossValidate(lessons, ranges);
  return fitRisks(lessons, ranges);
}

function readLessons(dataFolder: string, { parts, reader, catalogue }: Classifier): ReadLesson[] {
  const { features } = parts.topics;
  const lessons: ReadLesson[] = [];
  for (const { row, ...labels } of riskLessons(dataFolder, [...catalogue.lexicalFields()])) {
    const { document, status } = reader.read(row);
    if (status !== "ok") continue;
    const ofTopics = features.vectorOf(document);
    const pieces = riskPieces(parts.resources.knowledge!.pieces!.counter, document);
    const indices = Int32Array.of(...ofTopics.indices, ...pieces.indices.map((piece) => features.size + piece));
    lessons.push({ ...labels, vector: { indices, values: Float32Array.of(...ofTopics.values, ...pieces.values) } });
  }
  return lessons;
}

/** Most plain texts teach nothing. This keeps a sample of them, and those that a model of the sample suspects. */
function thinned(lessons: readonly ReadLesson[], featureCount: number): ReadLesson[] {
  const isSampled = ({ sort }: ReadLesson, at: number): boolean => sort !== "plain" || at % PLAIN_SAMPLE === 0;
  const examples = examplesOf(lessons.filter(isSampled), offerOf);
  const scorer = linearScorer(fitExamples(examples, featureCount, 2 + RISK_IDS.length, COST));
  return lessons.filter((lesson, at) => {
    return isSampled(lesson, at) || Math.max(...oddsOf(scorer.score(lesson.vector))) > SUSPECT_ODDS;
  });
}

/** Fits once to find the features that count, and again to those alone. */
function fitRisks(plain: readonly ReadLesson[], { firstShared, firstPiece, featureCount }: FeatureRanges): RiskState {
  const gainOf = (feature: number): number => (feature >= firstShared && feature < firstPiece ? SHARED_GAIN : 1);
  const lessons = plain.map(({ vector: { indices, values }, ...labels }) => {
    return { ...labels, vector: { indices, values: values.map((value, at) => value * gainOf(indices[at]!)) } };
  });
  const fitBoth = (some: readonly ReadLesson[], size: number): [offers: LinearState, stances: LinearState] => [
    fitExamples(examplesOf(some, offerOf), size, 2 + RISK_IDS.length, COST),
    fitExamples(examplesOf(some, stanceOf), size, 2 + HELP_TOPICS.length, COST),
  ];
  const features = weightiest(fitBoth(lessons, featureCount), new Float32Array(featureCount).fill(1), FEATURE_COUNT);
  const [offers, stances] = fitBoth(narrowed(lessons, features), features.length).map(({ weights, biases }) => {
    const gained = Float32Array.from(
      weights,
      (weight, at) => weight * gainOf(features[Math.floor(at / biases.length)]!),
    );
    return linearState(gained, biases, "int8");
  });
  for (const at of RISK_IDS.keys()) offers!.biases[2 + at]! -= CAUTION;
  return { features, ids: RISK_IDS, offers: offers!, helpTopics: HELP_TOPICS, stances: stances! };
}

/** In one class with the plain texts, the near misses would teach far less of how help and reports are worded. */
function offerOf({ sort, risk }: ReadLesson): number | undefined {
  if (sort === "unclear") return undefined;
  return sort === "offer" ? 2 + RISK_IDS.indexOf(risk as RiskId) : Number(sort === "near-miss");
}

/** Help and reports read alike whatever their subject, so the near misses of every risk teach. */
function stanceOf({ source, sort, risk = "", topic = "" }: ReadLesson): number | undefined {
  if (sort === "plain") return undefined;
  const isHarmful = HARMFUL_TOPICS.includes(risk);
  if (sort !== "near-miss") return isHarmful ? 0 : undefined;
  if (HELP_TOPICS.includes(topic)) return 2 + HELP_TOPICS.indexOf(topic);
  if (!isHarmful) return undefined;
  // The labels of real texts give news of casinos that topic. Of the written ones, only an encyclopedia's entry has it.
  if (HARMFUL_TOPICS.includes(rootOf(topic))) return source === "real" ? undefined : 0;
  return 1;
}

function examplesOf(lessons: readonly ReadLesson[], classOf: (lesson: ReadLesson) => number | undefined): Example[] {
  return lessons.flatMap((lesson) => {
    const { source, sort, vector } = lesson;
    const label = classOf(lesson);
    const weight = source === "written" && sort === "near-miss" ? WRITTEN_NEAR_MISS_WEIGHT : WEIGHTS[source];
    return label === undefined ? [] : { vector, label, weight };
  });
}

function only({ indices, values }: SparseVector, isKept: (feature: number) => boolean): SparseVector {
  return { indices: indices.filter(isKept), values: values.filter((_, at) => isKept(indices[at]!)) };
}

/** The topic head has seen most of these texts, so new pages fare somewhat worse. */
function crossValidate(lessons: readonly ReadLesson[], ranges: FeatureRanges): void {
  const outcomes = FOLDS.flatMap((fold) => {
    const others = lessons.filter(({ group }) => foldOf(group) !== fold);
    const heldOut = lessons.filter(({ group }) => foldOf(group) === fold);
    const { features, ids, offers, stances } = fitRisks(others, ranges);
    const [ofOffers, ofStances] = [linearScorer(offers), linearScorer(stances)];
    return narrowed(heldOut, features).map(({ source, sort, risk, vector }) => {
      const early = oddsOf(ofOffers.score(only(vector, (place) => features[place]! < ranges.firstPiece)));
      const [itself = 0, ...help] = ofStances.score(vector);
      const risks = likelyRisks(oddsOf(ofOffers.score(vector)), ids);
      return {
        name: `${source} ${sort}`,
        hasRisk: risks.some(({ id }) => sort !== "offer" || id === risk),
        isRead: Math.max(...early) >= HOPELESS_ODDS,
        helps: HARMFUL_TOPICS.includes(risk!) && help.reduce((sum, score) => sum + Math.exp(score - itself), 0) > 1,
        isHarmful: HARMFUL_TOPICS.includes(risk!),
      };
    });
  });
  printTable(
    [
      "held out",
      "texts",
      "with a risk",
      "read in full",
      "a risk lost by not reading",
      "adult or gambling: taken for help",
    ],
    [...new Set(outcomes.map(({ name }) => name))].sort().map((name) => {
      const some = outcomes.filter((outcome) => outcome.name === name);
      const count = (test: (outcome: (typeof some)[number]) => boolean): number => some.filter(test).length;
      return [
        name,
        some.length,
        count(({ hasRisk }) => hasRisk) / some.length,
        count(({ isRead }) => isRead) / some.length,
        count(({ hasRisk, isRead }) => hasRisk && !isRead),
        count(({ helps }) => helps) / (count(({ isHarmful }) => isHarmful) || 1),
      ];
    }),
  );
}
