import type { BlockRecipe } from "../../core/features/block-recipe.js";
import { LINK_VECTORS } from "../../core/features/links/outgoing-links.js";
import type { Recipe } from "../../core/model/recipe.js";
import type { CorpusProfile } from "../corpus-profile.js";
import { twoPhaseRecipe } from "../two-phase.js";
import type { LinkOptions } from "./link-options.js";

const RATIOS_TO_TRY = [0.5, 0.25, 1];

/** What tells a page's role in its site, which is what its neighbours are asked about. */
const ROLE_BLOCKS: readonly BlockRecipe[] = [
  { kind: "url", weight: 0.35 },
  { kind: "shape", weight: 0.5 },
  { kind: "opening", weight: 0.5 },
];

/** These weights were chosen on the WebKB benchmark's training pages, holding out one university at a time. */
const SITE_BLOCK: BlockRecipe = { kind: "site-topics", unitLength: false, weight: 3 };
const NEIGHBOUR_WEIGHTS = { topic: 0.7, anchor: 0.7, url: 0.7, nearby: 0.25, title: 0.25, headings: 0.25 };

/** `two-phase` at its default importances, with the link vectors at each ratio that is to be tried. */
export function linkRecipes(profile: CorpusProfile, options: LinkOptions): Recipe[] {
  const { linkRatio, linkVectors = LINK_VECTORS, neighbours = true, siteTopics = true } = options;
  const { tunings: _, ...base } = twoPhaseRecipe(profile);
  const neighbourBlocks = Object.entries(neighbours ? NEIGHBOUR_WEIGHTS : {}).map(
    ([field, weight]): BlockRecipe => ({
      kind: "neighbours",
      prefix: `neighbour-${field}`,
      options: { field },
      weight,
    }),
  );
  if (siteTopics) neighbourBlocks.push(SITE_BLOCK);
  return (linkRatio === undefined ? RATIOS_TO_TRY : [linkRatio]).map((ratio) => {
    const linkBlocks = (ratio > 0 ? linkVectors : []).map(
      (vector): BlockRecipe => ({
        kind: "links",
        prefix: `link-${vector}`,
        options: { vector, weighting: vector === "anchors" ? "binary" : undefined },
        weight: ratio / Math.sqrt(linkVectors.length),
      }),
    );
    return { ...base, blocks: [...base.blocks, ...ROLE_BLOCKS, ...linkBlocks, ...neighbourBlocks] };
  });
}

export function isLinkBlock({ kind }: BlockRecipe): boolean {
  return ["links", "neighbours", "site-topics"].includes(kind);
}
