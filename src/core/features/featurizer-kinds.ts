import { explainUnloaded, UsageError } from "../errors.js";
import type { Storable } from "../typed-arrays.js";
import type { FeaturizerKind, FeaturizerOptions } from "./featurizer-kind.js";

export type AnyFeaturizerKind = FeaturizerKind<FeaturizerOptions, Storable>;

/** Model files hold these names. A kind's code loads only when a model uses it. */
const FEATURIZER_KINDS = new Map<string, () => Promise<unknown>>([
  ["terms", async () => (await import("./terms-featurizer.js")).termsFeaturizer],
  ["listed-terms", async () => (await import("./listed-terms-featurizer.js")).listedTermsFeaturizer],
  ["keywords", async () => (await import("./keywords-featurizer.js")).keywordsFeaturizer],
  ["name-concepts", async () => (await import("./page-names.js")).nameConceptsFeaturizer],
  ["block-terms", async () => (await import("./block-terms-featurizer.js")).blockTermsFeaturizer],
  ["concepts", async () => (await import("./word-table/notions-featurizer.js")).conceptsFeaturizer],
  ["fields", async () => (await import("./word-table/notions-featurizer.js")).fieldsFeaturizer],
  ["meaning", async () => (await import("./word-table/meaning-featurizer.js")).meaningFeaturizer],
  ["pieces", async () => (await import("./word-table/meaning-featurizer.js")).piecesFeaturizer],
  ["grammar", async () => (await import("./grammar-featurizer.js")).grammarFeaturizer],
  ["characters", async () => (await import("./characters-featurizer.js")).charactersFeaturizer],
  ["url", async () => (await import("./url-featurizer.js")).urlFeaturizer],
  ["shape", async () => (await import("./shape-featurizer.js")).shapeFeaturizer],
  ["opening", async () => (await import("./opening-featurizer.js")).openingFeaturizer],
  ["links", async () => (await import("./links/links-featurizer.js")).linksFeaturizer],
  ["neighbours", async () => (await import("./links/neighbours-featurizer.js")).neighboursFeaturizer],
  ["site-topics", async () => (await import("./links/neighbours-featurizer.js")).siteTopicsFeaturizer],
  ["kind-signals", async () => (await import("./kind-signals-featurizer.js")).kindSignalsFeaturizer],
  ["weighted-words", async () => (await import("./weighted-words-featurizer.js")).weightedWordsFeaturizer],
]);

export async function loadFeaturizerKind(name: string): Promise<AnyFeaturizerKind> {
  const load = FEATURIZER_KINDS.get(name);
  if (load) return (await load().catch(explainUnloaded)) as AnyFeaturizerKind;
  throw new UsageError("unknown-features", `This release has no features of the kind "${name}".`, {
    value: name,
    remedy: `It has ${[...FEATURIZER_KINDS.keys()].join(", ")}. If a model file needs another, upgrade webtaxon.`,
  });
}
