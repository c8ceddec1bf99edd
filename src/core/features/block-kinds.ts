import { explainUnloaded, UsageError } from "../errors.js";
import type { Storable } from "../typed-arrays.js";
import type { BlockKind, BlockOptions } from "./block-kind.js";

export type AnyBlockKind = BlockKind<BlockOptions, Storable>;

/** Model files hold these names. A kind's code loads only when a model uses it. */
const BLOCK_KINDS = new Map<string, () => Promise<unknown>>([
  ["terms", async () => (await import("./terms-block.js")).termsBlock],
  ["listed-terms", async () => (await import("./listed-terms-block.js")).listedTermsBlock],
  ["keywords", async () => (await import("./keywords-block.js")).keywordsBlock],
  ["block-terms", async () => (await import("./block-terms-block.js")).blockTermsBlock],
  ["concepts", async () => (await import("./knowledge/notions-block.js")).conceptsBlock],
  ["fields", async () => (await import("./knowledge/notions-block.js")).fieldsBlock],
  ["meaning", async () => (await import("./knowledge/meaning-block.js")).meaningBlock],
  ["pieces", async () => (await import("./knowledge/meaning-block.js")).piecesBlock],
  ["grammar", async () => (await import("./grammar-block.js")).grammarBlock],
  ["characters", async () => (await import("./characters-block.js")).charactersBlock],
  ["url", async () => (await import("./url-block.js")).urlBlock],
  ["shape", async () => (await import("./shape-block.js")).shapeBlock],
  ["opening", async () => (await import("./opening-block.js")).openingBlock],
  ["links", async () => (await import("./links/links-block.js")).linksBlock],
  ["neighbours", async () => (await import("./links/neighbours-block.js")).neighboursBlock],
  ["site-topics", async () => (await import("./links/neighbours-block.js")).siteTopicsBlock],
  ["kind-signals", async () => (await import("./kind-signals-block.js")).kindSignalsBlock],
  ["weighted-words", async () => (await import("./weighted-words-block.js")).weightedWordsBlock],
]);

export async function loadBlockKind(name: string): Promise<AnyBlockKind> {
  const load = BLOCK_KINDS.get(name);
  if (load) return (await load().catch(explainUnloaded)) as AnyBlockKind;
  throw new UsageError("unknown-features", `This release has no features of the kind "${name}".`, {
    value: name,
    remedy: `It has ${[...BLOCK_KINDS.keys()].join(", ")}. If a model file needs another, upgrade webtaxon.`,
  });
}
