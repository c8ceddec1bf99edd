import { UsageError } from "../../core/errors.js";
import { parsePair } from "../../core/features/grammar-featurizer.js";
import { TERMS_DEFAULTS, type TermsOptions } from "../../core/features/terms-featurizer.js";
import { TOKEN_DEFAULTS } from "../../core/features/tokens/token-options.js";
import type { BayesState } from "../../core/learners/bayes.js";
import type { Classifier } from "../../core/model/classifier.js";
import { ANY_PART, type Field, type FieldScoring, type LexicalFields } from "./lexical-fields.js";

/** Smaller differences between weights are rounding. */
const PRECISION = 1e4;

/**
 * What a naive Bayes model has learned, as fields that give its answers. Its weights are dense, but those of words
 * that a class never had differ only by a penalty for the class, so only the others need a row.
 */
export function trainedFields(model: Classifier): LexicalFields {
  const scoring = scoringOf(model);
  const { tree, features, scorer } = model.parts.topics;
  const priors = scorer.score({ indices: new Int32Array(0), values: new Float32Array(0) });
  const all = Array.from({ length: features.size }, (_, feature) => feature);
  const fields = tree.classes.map((topic, k): Field => {
    const penalty = commonest(
      all.map((feature) => rounded(scorer.weightOf!(feature, 0) - scorer.weightOf!(feature, k))),
    );
    // With two classes, no word is missing from both.
    return { topic, prior: rounded(priors[k]!), penalty: tree.classes.length > 2 ? penalty : 0, words: [] };
  });
  const pairOf = (feature: number): { word: string; part: string } => {
    const name = features.nameOf(feature);
    if (scoring.amounts.by === "counts") return { word: name, part: ANY_PART };
    const { word, partOfSpeech } = parsePair(name);
    return { word, part: partOfSpeech };
  };
  for (const feature of all) {
    const weights = fields.map(({ penalty }, k) => scorer.weightOf!(feature, k) + penalty);
    const least = Math.min(...weights);
    const best = weights.indexOf(Math.max(...weights));
    const pair = pairOf(feature);
    for (const [k, weight] of weights.entries()) {
      // Every word keeps a row, since the penalties apply to known words alone.
      if (weight - least > 10 / PRECISION || k === best) {
        fields[k]!.words.push({ ...pair, weight: rounded(weight - least) });
      }
    }
  }
  const { counts } = model.parts.content.topics.learners.ofClasses.state as BayesState;
  counts?.indices.forEach((index, at) => {
    const field = fields[index % fields.length]!;
    field.counts ??= [];
    field.counts.push({ ...pairOf(Math.floor(index / fields.length)), count: rounded(counts.values[at]!) });
  });
  return { fields, scoring };
}

function scoringOf({ name, parts }: Classifier): FieldScoring {
  const { recipe, calibration, classes, adjustment, flat, giveWay } = parts.content.topics;
  const [block, ...others] = recipe.blocks;
  const options = { ...TERMS_DEFAULTS, ...TOKEN_DEFAULTS, ...block?.options } as TermsOptions & typeof TOKEN_DEFAULTS;
  const isPlain =
    recipe.learner === "bayes" &&
    (block?.kind === "terms" || block?.kind === "grammar") &&
    block.options?.shareSentences !== false &&
    (block.weight ?? 1) === 1 &&
    block.unitLength === false &&
    others.length === 0 &&
    !recipe.rootWeight &&
    !adjustment &&
    options.weighting === "counts" &&
    options.stemmer === "none" &&
    options.ngrams === 1 &&
    !options.clusters &&
    !options.keySentences;
  if (!isPlain || calibration.answers !== "one") {
    throw new UsageError("no-fields", `What the model ${name} knows cannot be written as lexical fields.`, {
      value: name,
      remedy: "Train one with --preset grammar or --preset bayes, one label a page and no options for its features.",
    });
  }
  const { scale, damping, biases } = calibration;
  const { language, sections, boilerplate } = options;
  return {
    amounts: { by: block.kind === "grammar" ? "sentences" : "counts", language, sections, boilerplate },
    flat,
    giveWay,
    scale,
    damping,
    biases: classes.map((id, k) => [id, biases[k]!]),
  };
}

function rounded(weight: number): number {
  return Math.round(weight * PRECISION) / PRECISION;
}

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0])[0];
}
