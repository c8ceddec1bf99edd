import { UsageError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import type { ReadingLimits } from "../core/model/document-reader.js";
import type { Head, Validation } from "../core/model/head.js";
import { isAncestorLabel } from "../core/model/label-tree.js";
import type { TrainingSummary } from "../train/training-summary.js";
import { listed } from "./figures.js";
import { LabelMatcher } from "./label-matcher.js";
import { strongestTerms, type WeightedTerm } from "./strongest-terms.js";

type Settings = Record<string, unknown>;

export interface ModelDescription {
  name: string;
  id: string;
  bytes: number;
  /** Null where the model does not say what it was trained on. */
  training: { pages: number; seed: number; preset: string | null; leftOut: Record<string, number> } | null;
  validation: Validation | null;
  learner: { name: string; options: Settings };
  answers: { labels: "one" | "several"; flat: boolean; giveWay: number; hard: boolean };
  reading: ReadingLimits;
  /** The parts of a page's vector. */
  features: { kind: string; prefix: string; size: number; weight: number; unitLength: boolean; options: Settings }[];
  classes: { label: string; pages: number | null; terms: WeightedTerm[] }[];
  /** The kinds of page that it tells apart, if any. */
  kinds: string[];
  /** As `train --rules` reads them; null for a learner that has none. */
  rules: string | null;
}

interface DescribeOptions {
  /** How many terms of each class. */
  terms: number;
  /** Only these classes and those under them. */
  topics?: readonly string[] | undefined;
}

/** Options that are a whole rule file or its vocabulary, which `rules` shows. */
const BULKY_OPTIONS = ["text", "terms", "keywords"];

export function describeModel(model: Classifier, options: DescribeOptions): ModelDescription {
  const { content, topics: head, kinds, bytes } = model.parts;
  const { recipe, validation, calibration, flat, giveWay, hard = false } = content.topics;
  const stored = content.training as Partial<TrainingSummary> | undefined;
  const summary = stored?.classes && stored.leftOut ? (stored as TrainingSummary) : undefined;
  const pages = new Map(summary?.classes.map(({ name, count }) => [name, count]));
  const isWanted = classFilter(model, options.topics);
  const terms = termsOfClasses(model, options.terms);
  return {
    name: model.name,
    id: model.id,
    bytes: bytes.length,
    training: summary ? trainingOf(summary) : null,
    validation,
    learner: { name: recipe.learner, options: settingsOf({ ...recipe.learnerOptions, voters: recipe.voters }) },
    answers: { labels: calibration.answers, flat, giveWay, hard },
    reading: content.reading,
    features: head.features.blocks.map(({ kind, prefix, size, weight, unitLength }, at) => ({
      ...{ kind, prefix, size, weight, unitLength },
      options: settingsOf(recipe.blocks[at]?.options),
    })),
    classes: head.tree.classes
      .map((label, at) => ({ label, pages: pages.get(label) ?? null, terms: terms[at]! }))
      .filter(({ label }) => isWanted(label)),
    kinds: [...(kinds?.labels ?? [])],
    rules: rulesOf(head) ?? null,
  };
}

export function rulesOf({ scorer, features, tree }: Head): string | undefined {
  if (!scorer.printRules) return undefined;
  const names = Array.from({ length: features.size }, (_, feature) => features.nameOf(feature));
  return scorer.printRules({ features: names, classes: tree.classes });
}

function trainingOf({ pages, seed, preset, leftOut }: TrainingSummary): ModelDescription["training"] {
  return { pages, seed, preset, leftOut: Object.fromEntries(leftOut.map(({ name, count }) => [name, count])) };
}

function settingsOf(options: object = {}): Settings {
  const isShown = ([name, value]: [string, unknown]): boolean => value !== undefined && !BULKY_OPTIONS.includes(name);
  return Object.fromEntries(Object.entries(options).filter(isShown));
}

/** Built-in topics are told by the meaning of words, not by a weight for each: their lexical fields stand for them. */
function termsOfClasses({ catalogue, parts }: Classifier, count: number): WeightedTerm[][] {
  const { classes } = parts.topics.tree;
  if (count === 0) return classes.map(() => []);
  const english = [...catalogue.lexicalFields()].filter(({ language }) => language === "en");
  if (english.length === 0) return strongestTerms(parts.topics, count);
  const fields = new Map(english.map(({ topic, terms }) => [topic, terms.filter(Boolean).slice(0, count)]));
  return classes.map((label) => (fields.get(label) ?? []).map((term) => ({ term, weight: null })));
}

function classFilter(model: Classifier, written: readonly string[] | undefined): (label: string) => boolean {
  if (!written?.length) return () => true;
  const matcher = new LabelMatcher(model);
  const topics = matcher.spell(written);
  const unknown = topics.find((topic) => !matcher.knows(topic));
  if (unknown !== undefined) {
    throw new UsageError("unknown-topic", `The model has no label ${JSON.stringify(unknown)}.`, {
      value: unknown,
      remedy: `Its labels are ${listed(model.labels)}.`,
    });
  }
  return (label) => topics.some((topic) => topic === label || isAncestorLabel(topic, label));
}
