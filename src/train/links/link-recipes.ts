import type { FeaturizerRecipe } from "../../core/features/featurizer-recipe.js";
import { LINK_VECTORS } from "../../core/features/links/outgoing-links.js";
import type { Recipe } from "../../core/model/recipe.js";
import type { CorpusProfile } from "../corpus-profile.js";
import { twoPhaseRecipe } from "../two-phase.js";
import type { LinkOptions } from "./link-options.js";

const RATIOS_TO_TRY = [0.5, 0.25, 1];

/** What tells a page's role in its site, which is what its neighbours are asked about. */
const ROLE_FEATURIZERS: readonly FeaturizerRecipe[] = [
  { kind: "url", weight: 0.35 },
  { kind: "shape", weight: 0.5 },
  { kind: "opening", weight: 0.5 },
];

/** These weights were chosen on the WebKB benchmark's training pages, holding out one university at a time. */
const SITE_FEATURIZER: FeaturizerRecipe = { kind: "site-topics", unitLength: false, weight: 3 };
const NEIGHBOUR_WEIGHTS = { topic: 0.7, anchor: 0.7, url: 0.7, nearby: 0.25, title: 0.25, headings: 0.25 };

/**
 * `two-phase` with the link vectors, at each ratio that is to be tried. A published variant differs from `two-phase`
 * in nothing else. The whole preset adds more, and is spared the tuning of importances.
 */
export function linkRecipes(profile: CorpusProfile, options: LinkOptions): Recipe[] {
  const { linkRatio, linkVariant, neighbours = !linkVariant, siteTopics = !linkVariant } = options;
  const linkVectors = linkVariant ? [linkVariant] : (options.linkVectors ?? LINK_VECTORS);
  const twoPhase = twoPhaseRecipe(profile);
  const base = linkVariant
    ? twoPhase
    : { ...twoPhase, tunings: undefined, blocks: [...twoPhase.blocks, ...ROLE_FEATURIZERS] };
  const neighbourFeaturizers = Object.entries(neighbours ? NEIGHBOUR_WEIGHTS : {}).map(
    ([field, weight]): FeaturizerRecipe => ({
      kind: "neighbours",
      prefix: `neighbour-${field}`,
      options: { field },
      weight,
    }),
  );
  if (siteTopics) neighbourFeaturizers.push(SITE_FEATURIZER);
  return (linkRatio === undefined ? RATIOS_TO_TRY : [linkRatio]).map((ratio) => {
    const linkFeaturizers = (ratio > 0 ? linkVectors : []).map(
      (vector): FeaturizerRecipe => ({
        kind: "links",
        prefix: `link-${vector}`,
        options: { vector, weighting: vector === "anchors" ? "binary" : undefined },
        weight: ratio / Math.sqrt(linkVectors.length),
      }),
    );
    return { ...base, blocks: [...base.blocks, ...linkFeaturizers, ...neighbourFeaturizers] };
  });
}

export function isLinkBlock({ kind }: FeaturizerRecipe): boolean {
  return ["links", "neighbours", "site-topics"].includes(kind);
}
