import { FeatureCorpus } from "../../core/features/feature-corpus.js";
import { type FeatureState, type FeaturizerRecipe, placementOf } from "../../core/features/featurizer-recipe.js";
import type { Resources } from "../../core/features/resources.js";
import { SHARES, type SharesState } from "../../core/features/shares-reader.js";
import type { LinearState } from "../../core/learners/linear-scorer.js";
import type { OneLabelCalibration } from "../../core/model/calibration.js";
import type { ClassifierParts } from "../../core/model/classifier.js";
import type { HeadState } from "../../core/model/head.js";
import { plainRolesOf } from "../../core/model/plain-roles.js";

/** The blocks that a taxonomy gives weights to without any page, by their prefixes. */
export type KnownBlock = "concepts" | "fields" | "pieces" | "name" | "topic" | "kind";

/** The blocks' weights say how much each counts when pages teach. */
const WORD_TABLE_BLOCKS: FeaturizerRecipe[] = [
  { kind: "concepts", unitLength: false, weight: 1 },
  { kind: "fields", unitLength: false, weight: 0.3 },
  { kind: "pieces", weight: 0.7 },
  { kind: "name-concepts", prefix: "name", unitLength: false, weight: 0.1 },
];
const TOPIC_WEIGHT = 0.2;
const KIND_WEIGHT = 0.1;
/** Below 1, so that a page's second and third topics count too. */
const TOPIC_SHARPNESS = 2 / 3;

/** What the bundled model knows of a page: its words' meanings, and its probability of each built-in topic and kind. */
export async function knownFeatures({ content, resources }: ClassifierParts): Promise<FeatureState> {
  return [
    ...(await fixedState(WORD_TABLE_BLOCKS, resources)),
    sharesOf(content.topics, "topic", TOPIC_WEIGHT, TOPIC_SHARPNESS),
    sharesOf(content.kinds!, "kind", KIND_WEIGHT, 1, plainRolesOf(content.kinds!)),
  ];
}

/** The last block of a page's vector. */
export function keywordFeatures(keywords: readonly string[], resources: Resources): Promise<FeatureState> {
  return fixedState([{ kind: "keywords", unitLength: false, options: { keywords, withNames: true } }], resources);
}

async function fixedState(blocks: readonly FeaturizerRecipe[], resources: Resources): Promise<FeatureState> {
  return (await FeatureCorpus.open(blocks, resources)).fit(blocks, { rows: [], classes: [], classCount: 0 }).state();
}

function sharesOf(
  head: HeadState,
  prefix: KnownBlock,
  weight: number,
  sharpness: number,
  roles?: SharesState["roles"],
): FeatureState[number] {
  const { classes, features, learners, calibration } = head;
  const scale = sharpness * (calibration as OneLabelCalibration).scale;
  const state: SharesState = {
    classes,
    features,
    weights: learners.ofClasses.state as LinearState,
    scale,
    ...(roles && { roles }),
  };
  return { ...placementOf({ kind: SHARES, prefix, weight, unitLength: false }, classes.length), state };
}
