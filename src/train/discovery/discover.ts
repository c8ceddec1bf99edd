import { checkOptions, countOption, FUNCTION, type SpecsOf } from "../../core/options.js";
import { type Inputs, itemsOf } from "../../sources/given-rows.js";
import { PAGE_OPTIONS } from "../labelled-pages.js";
import type { DiscoverOptions, Discovery } from "./discovery.js";
import { DISCOVERY_LIMITS } from "./limits.js";

const DISCOVER_OPTIONS: SpecsOf<DiscoverOptions> = {
  groups: countOption(2, DISCOVERY_LIMITS.mostGroups),
  seed: countOption(0, 2 ** 32 - 1),
  ...PAGE_OPTIONS,
  onProgress: FUNCTION,
};

/**
 * Groups unlabelled pages by meaning, and makes a taxonomy of the groups. A row with only a `url` is fetched.
 *
 * @example
 * const { groups, taxonomy } = await discover(readRows("pages.csv"));
 * const model = await train([], { taxonomy });
 */
export async function discover(rows: Inputs, given: DiscoverOptions = {}): Promise<Discovery> {
  const options = checkOptions("discover", DISCOVER_OPTIONS, given);
  const { discoverInItems } = await import("./discover-in-items.js");
  return discoverInItems(itemsOf(rows, "discover", { maxBytes: options.maxBytes }), options);
}
