import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readRows } from "../bench/support/read-rows.js";
import type { Document } from "../dist/core/features/document.js";
import type { FeaturizerOptions } from "../dist/core/features/featurizer-kind.js";
import type { FeaturizerRecipe } from "../dist/core/features/featurizer-recipe.js";
import type { DocumentReader } from "../dist/core/model/document-reader.js";
import type { HeadState } from "../dist/core/model/head.js";
import type { Recipe } from "../dist/core/model/recipe.js";
import { siteOf } from "../dist/core/page/address.js";
import { HeadTrainer } from "../dist/train/head-trainer.js";
import { madePages } from "./kinds/made-pages.js";

/** A kind less likely than this is a guess. */
const MIN_SCORE = 0.5;
const MADE_PAGE_WEIGHT = 0.4;
/** Each page also teaches without its address, since callers often have only the HTML. */
const NO_ADDRESS_WEIGHT = 0.3;

export function signals(name: string, weight: number, options: FeaturizerOptions): FeaturizerRecipe {
  return { kind: "kind-signals", prefix: name, weight, options: { signals: name, ...options } };
}

export const cues = parse(readFileSync(new URL("kinds/cues.yaml", import.meta.url), "utf8"));

/** Chosen by cross-validation over the sites of pages/train. */
export const KINDS_RECIPE: Recipe = {
  blocks: [
    signals("words", 1, { minPages: 12, limit: 150 }),
    signals("structure", 0.5, { weighting: "counts" }),
    signals("address", 0.7, { weighting: "counts", minPages: 6 }),
    signals("classes", 0.7, { minPages: 16, limit: 500 }),
    signals("types", 0.35, { minPages: 4 }),
    { ...signals("cues", 0.3, { weighting: "counts", cues, limit: 300 }), unitLength: false },
  ],
  learner: "svm",
  learnerOptions: { c: 0.5 },
  answers: "one",
};

/** Trains the head that tells a page's kind. */
export async function trainKinds(dataFolder: string, reader: DocumentReader): Promise<HeadState> {
  return { ...(await (await openKindsTrainer(dataFolder, reader)).train()), minScore: MIN_SCORE };
}

export async function openKindsTrainer(dataFolder: string, reader: DocumentReader): Promise<HeadTrainer> {
  const trainer = await HeadTrainer.open([KINDS_RECIPE], { validationRows: Number.POSITIVE_INFINITY });
  const add = (document: Document, kind: string, site: string, weight: number, validates: boolean): void => {
    const group = siteOf(site);
    trainer.add(document, [kind], { group, weight, validates });
    trainer.add(withoutAddress(document), [kind], { group, weight: weight * NO_ADDRESS_WEIGHT, validates: false });
  };
  const labelled = readRows(dataFolder, "pages/train").filter(({ kind, status }) => kind && status === "ok");
  for (const row of labelled) add(reader.read(row).document, row.kind!, row.url!, 1, true);
  for (const { row, kind, frameUrl } of madePages(dataFolder, labelled)) {
    add(reader.read(row).document, kind, frameUrl, MADE_PAGE_WEIGHT, false);
  }
  return trainer;
}

function withoutAddress(document: Document): Document {
  const { page } = document;
  return { ...document, page: { ...page, url: "", metadata: { ...page.metadata, canonical: "" } } };
}
