import type { FeaturizerCollector, FeaturizerKind, FeaturizerReader } from "../featurizer-kind.js";
import { TOKEN_DEFAULTS, type TokenOptions } from "./token-options.js";
import { TokenReader, type TokenState } from "./token-reader.js";
import type { TokenSource } from "./token-source.js";

/**
 * A block kind from a function that lists a page's tokens. Thresholds, weights, selection and clustering come with it.
 * The source's defaults may overrule those of TokenOptions.
 */
export function tokenFeaturizer<Options extends object>(
  source: TokenSource<Options & Partial<TokenOptions>>,
): FeaturizerKind<Options & TokenOptions, TokenState> {
  return {
    defaults: { ...TOKEN_DEFAULTS, ...source.defaults },
    fitOptions: ["weighting", "sublinear", "select", "perClass", "clusters"],
    async collect(options, resources): Promise<FeaturizerCollector<TokenOptions, TokenState>> {
      const { TokenCollector } = await import("./token-collector.js");
      const collector = new TokenCollector(await source.open(options, resources), Math.max(1, options.minPages));
      return { add: (document) => collector.addPage(document), fit: (sample, given) => collector.fit(sample, given) };
    },
    async load(state, resources): Promise<FeaturizerReader> {
      return new TokenReader(state, await source.open(state.options as Options, resources, state.memory));
    },
  };
}
