import { LINK_VECTORS, type LinkVector } from "../../core/features/links/outgoing-links.js";
import { choiceOption, flagOption, numberOption, type OptionSpec } from "../../core/options.js";

export const LINKS_PRESET = "two-phase-links";

/** The published variants, which their authors number from 1. */
const LINK_VARIANTS = ["anchors", "categories", "pairs", "triples"] as const satisfies LinkVector[];
type LinkVariant = (typeof LINK_VARIANTS)[number];

/** These go with the preset `two-phase-links`. */
export interface LinkOptions {
  /** How much a page's links weigh beside its text, which weighs 1. By default, found by validation. */
  linkRatio?: number;
  /** The method as published: `two-phase` with this one vector, and none of the preset's other additions. */
  linkVariant?: LinkVariant;
  /** All by default. */
  linkVectors?: readonly LinkVector[];
  /** Whether to add incoming anchors, and the topics, titles and headings of the six kinds of neighbour. */
  neighbours?: boolean;
  /** Whether to add the mix of topics among the other pages of the site. */
  siteTopics?: boolean;
}

const variantByName = choiceOption(LINK_VARIANTS, "as published, add only this link vector to two-phase");

export const LINK_OPTIONS: { readonly [Name in keyof LinkOptions]-?: OptionSpec<LinkOptions[Name]> } = {
  linkRatio: numberOption(
    1,
    { max: 10 },
    "the weight of a page's links beside its text (default: found by validation)",
  ),
  linkVariant: {
    ...variantByName,
    read: (given) => variantByName.read(given) ?? LINK_VARIANTS.find((_, at) => `${at + 1}` === `${given}`),
  },
  linkVectors: {
    default: undefined,
    help: `what to take from a page's links: some of ${LINK_VECTORS.join(",")}`,
    expected: `some of ${LINK_VECTORS.join(", ")}`,
    read: readVectors,
  },
  neighbours: flagOption(true, "add what pages up to two links away say"),
  siteTopics: flagOption(true, "add the mix of topics on the page's site"),
};

function readVectors(given: unknown): LinkVector[] | undefined {
  const written: unknown = typeof given === "string" ? given.split(/[\s,;+]+/).filter(Boolean) : given;
  if (!Array.isArray(written)) return undefined;
  const names = new Set(written.map((name) => String(name).toLowerCase()));
  const vectors = LINK_VECTORS.filter((vector) => names.has(vector));
  return vectors.length > 0 && vectors.length === names.size ? vectors : undefined;
}

export function isLinksPreset(preset: string | undefined): boolean {
  return preset?.trim().toLowerCase() === LINKS_PRESET;
}
