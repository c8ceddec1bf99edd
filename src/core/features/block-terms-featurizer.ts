import { BLOCK_CLASSES, type BlockClassifier, type BlockClassifierState } from "../annotate/block-classifier.js";
import { loadBlockClassifier } from "../annotate/load-block-classifier.js";
import type { Storable } from "../typed-arrays.js";
import type { Importances } from "./block-terms-collector.js";
import type { FeaturizerCollector, FeaturizerKind } from "./featurizer-kind.js";
import type { FeatureState } from "./featurizer-recipe.js";
import type { Resources } from "./resources.js";
import { TERMS_DEFAULTS, type TermsOptions, termsSource, type WordWeigher } from "./terms-featurizer.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenOptions } from "./tokens/token-options.js";
import type { TokenState } from "./tokens/token-reader.js";
import type { TokenExtractor } from "./tokens/token-source.js";

type Options = TermsOptions & Importances;
type Memory = { readonly terms: Storable; readonly blockClassifier: BlockClassifierState };

const IMPORTANCES: Importances = { main: 1, header: 1, menu: 0.5, links: 0.5, advertisement: 0, footer: 0.25 };

const fixed = tokenFeaturizer<Options>({
  defaults: { ...TERMS_DEFAULTS, ...IMPORTANCES },
  async open(options, resources, stored): Promise<TokenExtractor> {
    const memory = stored as Memory | undefined;
    const classifier = await loadBlockClassifier(memory?.blockClassifier);
    return openTerms(options, resources, classifier, memory, weigher(options, classifier));
  },
});

/**
 * Terms, each counted with the importance of the block that it stands in. A page holds a term only if it has it in a
 * block of some importance. Importances are applied when fitting, so that many can be tried on one reading of the pages.
 */
export const blockTermsFeaturizer: FeaturizerKind<Options & TokenOptions, TokenState> = {
  ...fixed,
  fitOptions: [...fixed.fitOptions!, ...BLOCK_CLASSES],
  async collect(options, resources): Promise<FeaturizerCollector<Options & TokenOptions, TokenState>> {
    const { BlockTermsCollector } = await import("./block-terms-collector.js");
    const classifier = await loadBlockClassifier();
    const collector = new BlockTermsCollector(await openTerms(options, resources, classifier), classifier);
    return { add: (document) => collector.addPage(document), fit: (sample, given) => collector.fit(sample, given) };
  },
};

/** The block classifier that a model carries, if it has these features. */
export function embeddedBlockClassifier(features: FeatureState): BlockClassifierState | undefined {
  const state = features.find(({ kind }) => kind === "block-terms")?.state as TokenState | undefined;
  return (state?.memory as Memory | undefined)?.blockClassifier;
}

/** The classifier goes into the model file, so that a later release's cannot change the model's answers. */
async function openTerms(
  options: Options,
  resources: Resources,
  classifier: BlockClassifier,
  memory?: Memory,
  weigh?: WordWeigher,
): Promise<TokenExtractor> {
  const terms = await termsSource(options, weigh && (() => weigh)).open(options, resources, memory?.terms);
  return {
    extract: (document, sink) => terms.extract(document, sink),
    remember: (isFeature): Memory => ({ terms: terms.remember!(isFeature), blockClassifier: classifier.state }),
  };
}

function weigher(importances: Importances, classifier: BlockClassifier): WordWeigher {
  const factors = BLOCK_CLASSES.map((name) => importances[name]);
  return (document, _terms, weights) => {
    const classes = classifier.classify(document);
    const { count, blocks } = document.words;
    for (let word = 0; word < count; word++) {
      if (blocks[word]! >= 0) weights[word]! *= factors[classes[blocks[word]!]!]!;
    }
  };
}
