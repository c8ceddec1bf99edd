import { UsageError } from "../core/errors.js";
import type { FeaturizerRecipe } from "../core/features/featurizer-recipe.js";
import type { SectionWeights } from "../core/features/terms-featurizer.js";
import type { Recipe } from "../core/model/recipe.js";
import type { CorpusProfile } from "./corpus-profile.js";
import { LINKS_PRESET } from "./links/link-options.js";
import { linkRecipes } from "./links/link-recipes.js";
import type { ModelOptions } from "./train-options.js";
import { twoPhaseRecipe } from "./two-phase.js";

/** A published system, as options over the shared parts. The user's options are laid over its recipes afterwards. */
interface Preset {
  readonly summary: string;
  /** Of several, the best on held-out pages is taken. */
  recipes(profile: CorpusProfile, options: ModelOptions): Recipe[];
}

const RUNNING_TEXT: SectionWeights = { heading: 1, emphasis: 1, anchor: 1, body: 1 };

const bayes: Preset = {
  summary: "counts of all visible words, and naive Bayes with Laplace smoothing",
  recipes: () => [
    {
      blocks: [
        {
          kind: "terms",
          options: { sections: { title: 1, ...RUNNING_TEXT }, weighting: "counts", minPages: 1 },
          unitLength: false,
        },
      ],
      learner: "bayes",
      learnerOptions: { smoothing: "laplace", alpha: 1, prior: "words", complement: false },
    },
  ],
};

/** The best m grows with the number of sentences. */
const IMAGINED_SENTENCES = [10, 300, 10_000, 100_000];
/** First as published. In the second, a page's summary of itself is not drowned by menu items, each a sentence too. */
const SENTENCE_WEIGHTS: readonly SectionWeights[] = [
  { title: 1, ...RUNNING_TEXT },
  { title: 10, description: 10, keywords: 10, ...RUNNING_TEXT, heading: 2 },
];

const grammar: Preset = {
  summary: "each sentence's weight shared among its nouns and adjectives, and naive Bayes with the m-estimate",
  recipes: () =>
    SENTENCE_WEIGHTS.flatMap((sections) =>
      IMAGINED_SENTENCES.map((m) => ({
        blocks: [
          { kind: "grammar", prefix: "", options: { sections, weighting: "counts", minPages: 1 }, unitLength: false },
        ],
        learner: "bayes",
        learnerOptions: { smoothing: "m-estimate", m, prior: "rows", complement: false },
        flat: true,
      })),
    ),
};

const vote: Preset = {
  summary: "three learners vote on each of title, meta and body, each cut down to five stems a class",
  recipes(_profile, { sections = { title: 1, description: 1, body: 1 } }): Recipe[] {
    const parts = [
      { prefix: "title", sections: { title: 1 }, weight: sections.title },
      { prefix: "meta", sections: { description: 1, keywords: 1 }, weight: sections.description ?? sections.keywords },
      { prefix: "body", sections: RUNNING_TEXT, weight: sections.body },
    ];
    const options = { stemmer: "paice-husk", weighting: "counts", minPages: 1, select: "tfidf", perClass: 5 };
    const blocks = parts.map(
      ({ prefix, sections }): FeaturizerRecipe => ({
        kind: "terms",
        prefix,
        options: { ...options, sections },
        unitLength: false,
      }),
    );
    const voters = parts.flatMap(({ weight = 0 }, block) =>
      ["mlp", "bayes", "term-majority"].map((learner) => ({ learner, block, weight })),
    );
    return [{ blocks, learner: "vote", learnerOptions: { combine: "proportional" }, voters }];
  },
};

const twoPhase: Preset = {
  summary: "stems weighted by the class of their block: main text, menu, footer and so on",
  recipes: (profile) => [twoPhaseRecipe(profile)],
};

const twoPhaseLinks: Preset = {
  summary: "two-phase, with the page's links and what the pages around it say",
  recipes: linkRecipes,
};

export const PRESETS: ReadonlyMap<string, Preset> = new Map([
  ["bayes", bayes],
  ["grammar", grammar],
  ["two-phase", twoPhase],
  [LINKS_PRESET, twoPhaseLinks],
  ["vote", vote],
]);

export function presetNamed(name: string): Preset {
  const preset = PRESETS.get(name.trim().toLowerCase());
  if (preset) return preset;
  throw new UsageError("unknown-preset", `There is no preset ${JSON.stringify(name)}.`, {
    value: name,
    remedy: `Choose one of: ${[...PRESETS.keys()].join(", ")}.`,
  });
}
