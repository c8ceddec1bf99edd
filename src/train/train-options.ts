import { UsageError } from "../core/errors.js";
import { MAX_NGRAM, type SectionWeights } from "../core/features/terms-featurizer.js";
import { SELECTIONS, type Selection, WEIGHTINGS, type Weighting } from "../core/features/tokens/token-options.js";
import {
  checkOptions,
  choiceOption,
  flagOption,
  isRecord,
  numberOption,
  type OptionSpec,
  plainOption,
} from "../core/options.js";
import { SECTIONS } from "../core/page/page.js";
import { STEMMERS, type StemmerName } from "../core/text/stemmer.js";
import { isLinksPreset, LINK_OPTIONS, LINKS_PRESET, type LinkOptions } from "./links/link-options.js";
import type { Taxonomy } from "./taxonomy/taxonomy.js";

/** How a page becomes features. What is left out is chosen to suit the learner and the pages. */
export interface FeatureOptions {
  /** What a word counts in each section, such as `{ title: 4, body: 1 }`; 0 in a section that is not named. */
  sections?: SectionWeights;
  /** A factor for the words of menus, footers and the like. */
  boilerplate?: number;
  keySentences?: boolean;
  /** The ISO 639-1 code of the stop list and the stemmer; by default the pages' commonest language. */
  language?: string;
  stemmer?: StemmerName;
  keepStopWords?: boolean;
  keepNumbers?: boolean;
  ngrams?: number;
  weighting?: Weighting;
  sublinear?: boolean;
  unitLength?: boolean;
  characters?: boolean;
  urlShape?: boolean;
  shape?: boolean;
  /** Whether to use what the bundled model knows about words; by default, if held-out pages show that it helps. */
  knowledge?: boolean;
  minPages?: number;
  select?: Selection;
  /** How many terms of each class `select` keeps; by default the number that does best on held-out pages. */
  perClass?: number;
  clusters?: number;
}

export interface AnswerOptions {
  answers?: "one" | "several";
  flat?: boolean;
  giveWay?: number;
  /** Gives accepted labels the score 1, in place of a probability. */
  hard?: boolean;
}

/** All that decides what model comes of some pages. */
export interface ModelOptions extends FeatureOptions, LinkOptions, AnswerOptions {
  learner?: string;
  learnerOptions?: Readonly<Record<string, unknown>>;
  preset?: string;
  /** The text of a rule file. With it, no pages are needed. */
  rules?: string;
  /** Categories with descriptions and keywords, or the text of such a file. With them, pages need no labels. */
  taxonomy?: Taxonomy | string;
  seed?: number;
  /** What results give as their `model`. */
  name?: string;
}

type Specs<Options> = { readonly [Name in keyof Options]-?: OptionSpec<Options[Name]> };

const sectionWeight = numberOption(0, { max: 100 }, "");

export const FEATURE_OPTIONS: Specs<FeatureOptions> = {
  sections: {
    default: undefined,
    help: "what a word counts in each section, as in title=4,body=1",
    expected: `weights from 0 to 100, not all 0, for some of ${SECTIONS.join(", ")}`,
    read: readSections,
  },
  boilerplate: numberOption(1, { max: 100 }, "a factor for the words of menus and footers"),
  keySentences: flagOption(false, "give more weight to opening, closing and summing-up sentences"),
  language: {
    default: undefined,
    help: "language of the stop list and stemmer (default: the pages')",
    expected: "a two-letter code such as ro",
    read: (given) => (typeof given === "string" && /^[a-z]{2}$/i.test(given) ? given.toLowerCase() : undefined),
  },
  stemmer: choiceOption(STEMMERS, "how words are cut to their stems"),
  keepStopWords: flagOption(false, 'keep words such as "the" and "not"'),
  keepNumbers: flagOption(false, "keep numbers"),
  ngrams: numberOption(1, { min: 1, max: MAX_NGRAM, whole: true }, "use runs of up to this many words"),
  weighting: choiceOption(WEIGHTINGS, "how a term's count becomes its value"),
  sublinear: flagOption(true, "in TF-IDF, take 1 + log(count) for the count"),
  unitLength: flagOption(true, "scale each page's terms to length 1"),
  characters: flagOption(false, "add runs of 3 to 5 characters"),
  urlShape: flagOption(false, "add the address's shape, and its words by place"),
  shape: flagOption(false, "add tag frequencies, DOM paths and link statistics"),
  knowledge: flagOption(true, "add what the bundled model knows about words (default: where it helps)"),
  minPages: numberOption(2, { min: 1, max: 1e6, whole: true }, "drop terms that stand on fewer pages"),
  select: choiceOption(SELECTIONS, "keep each class's best terms by this measure"),
  perClass: numberOption(500, { min: 1, max: 1e6, whole: true }, "how many to keep (default: found by validation)"),
  clusters: numberOption(100, { min: 2, max: 5000, whole: true }, "join the terms into this many features"),
};

export const ANSWER_OPTIONS: Specs<AnswerOptions> = {
  answers: choiceOption(["one", "several"], "labels a page (default: as in the data)"),
  flat: flagOption(false, "answer with the best label trained on, never with its parent"),
  giveWay: numberOption(0, { max: 1 }, "answer with the parent when no child has this share of it"),
  hard: flagOption(false, "give scores of 1 instead of probabilities"),
};

export const MODEL_OPTIONS: Specs<ModelOptions> = {
  learner: plainOption("a learner's name", (given) => typeof given === "string"),
  learnerOptions: plainOption("an object such as { c: 0.5 }", (given) => isRecord(given)),
  preset: plainOption("a preset's name", (given) => typeof given === "string"),
  rules: plainOption("the text of a rule file", (given) => typeof given === "string"),
  taxonomy: plainOption("an object, or YAML", (given) => typeof given === "string" || typeof given === "object"),
  seed: numberOption(0, { max: 2 ** 32 - 1, whole: true }, ""),
  name: plainOption("1 to 100 characters", (given) => typeof given === "string" && /^\P{Cc}{1,100}$/u.test(given)),
  ...FEATURE_OPTIONS,
  ...LINK_OPTIONS,
  ...ANSWER_OPTIONS,
};

/** Only the options that were given, each checked. Text is accepted for any, as it comes from a command line. */
export function checkModelOptions(given: object): ModelOptions {
  const options = checkOptions<ModelOptions>("train", MODEL_OPTIONS, given);
  if (options.learner !== undefined) options.learner = options.learner.trim().toLowerCase();
  const usesRules = options.rules !== undefined;
  if (usesRules ? options.preset || (options.learner ?? "rules") !== "rules" : options.learner === "rules") {
    throw new UsageError("invalid-option", "The learner rules goes with a rule file, and with no preset.", {
      value: options.learner ?? options.preset,
      remedy: "Give --rules FILE alone, or choose another learner and leave it out.",
    });
  }
  const linkOption = Object.keys(LINK_OPTIONS).find((name) => name in options);
  if (linkOption && !isLinksPreset(options.preset)) {
    throw new UsageError("invalid-option", `The option ${linkOption} goes only with the preset ${LINKS_PRESET}.`, {
      value: linkOption,
      remedy: "Choose that preset, or leave the option out.",
    });
  }
  if (options.linkVariant && options.linkVectors) {
    throw new UsageError("invalid-option", "A link variant is one link vector, so it takes no list of them.", {
      value: options.linkVectors,
      remedy: "Give --link-variant or --link-vectors, not both.",
    });
  }
  return options;
}

function readSections(given: unknown): SectionWeights | undefined {
  const pairs = typeof given === "string" ? given.split(/[,;+]/).map((pair) => pair.split(/[=:]/)) : [];
  const weights = new Map<string, number>();
  for (const [written, value = 1] of isRecord(given) ? Object.entries(given) : pairs) {
    const name = written!.trim().toLowerCase();
    const weight = sectionWeight.read(value);
    const sections = SECTIONS.filter((section) =>
      name === "meta" ? section === "description" || section === "keywords" : section === name,
    );
    if (weight === undefined || sections.length === 0) return undefined;
    for (const section of sections) weights.set(section, weight);
  }
  return [...weights.values()].some((weight) => weight > 0) ? Object.fromEntries(weights) : undefined;
}
