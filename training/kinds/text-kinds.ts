import { type DataRow, readRows } from "../../bench/support/read-rows.js";
import type { DocumentReader } from "../../dist/core/model/document-reader.js";
import type { HeadState } from "../../dist/core/model/head.js";
import type { Recipe } from "../../dist/core/model/recipe.js";
import type { InputRow } from "../../dist/core/row.js";
import { HeadTrainer, type RowOptions } from "../../dist/train/head-trainer.js";
import { cues, signals } from "../kinds.js";
import { labelledById } from "../topics/labelled-texts.js";
import { writtenContents } from "./made-pages.js";

/** A kind less likely than this is a guess. */
const MIN_SCORE = 0.6;
const WORDS = 150;
/** The labels of other schemes fit the kinds loosely. */
const MAPPED: RowOptions = { weight: 0.5, validates: false };
const WRITTEN: RowOptions = { weight: 3, validates: false };

/** By how WebOrganizer's formats begin. */
const KINDS_OF_FORMATS = Object.entries({
  article: /^(?:News|Personal Blog|Knowledge Article|Listicle|Nonfiction|Tutorial)/,
  product: /^Product Page/,
  forum: /^(?:Q&A Forum|Comment Section)/,
  about: /^About Page/,
  legal: /^Legal Notices/,
  documentation: /^(?:Documentation|FAQ|Customer Support)/,
  listing: /^Content Listing/,
});
/** By the registers of the CORE corpus; the first that fits. */
const KINDS_OF_GENRES = Object.entries({
  recipe: /\bre\b/i,
  legal: /\blt\b/i,
  forum: /^ID\b|\bDF\b/,
  article: /^(?:(?:NA|OP|ne|nb|sr|ob|rv|rs|av|NE|PB|OB|SR) ?)+$/,
});

/** Chosen on held-out web texts. */
export const TEXT_KINDS_RECIPE: Recipe = {
  blocks: [
    signals("words", 1, { minPages: 28, limit: WORDS }),
    signals("prose", 0.6, { weighting: "counts", limit: WORDS }),
    signals("address", 0.5, { weighting: "counts", minPages: 12 }),
    { ...signals("cues", 0.3, { weighting: "counts", cues, limit: WORDS }), unitLength: false },
  ],
  learner: "svm",
  learnerOptions: { c: 0.3, precision: "int8" },
  answers: "one",
  classBiases: true,
};

/** Trains the head that tells the kind of a row without markup. */
export async function trainTextKinds(dataFolder: string, reader: DocumentReader): Promise<HeadState> {
  return { ...(await (await openTextKindsTrainer(dataFolder, reader)).train()), minScore: MIN_SCORE };
}

export async function openTextKindsTrainer(dataFolder: string, reader: DocumentReader): Promise<HeadTrainer> {
  const trainer = await HeadTrainer.open([TEXT_KINDS_RECIPE], { validationRows: 4000 });
  let added = 0;
  const add = ({ url, title, text }: InputRow, kind: string | undefined, options?: RowOptions): void => {
    // Only some sources have addresses and titles, and having one must not become the cue.
    const row = added++ % 2 === 0 ? { url, title, text } : { text };
    if (kind && text) trainer.add(reader.read(row).document, [kind], options);
  };
  for (const { row, kind } of labelledById(dataFolder, "web/unlabelled", "web")) add(row, kind);
  for (const row of readRows<DataRow & { format: string }>(dataFolder, "text/weborganizer")) {
    add(row, KINDS_OF_FORMATS.find(([, format]) => format.test(row.format))?.[0], MAPPED);
  }
  for (const row of readRows(dataFolder, "text/genres")) {
    add(row, KINDS_OF_GENRES.find(([, genre]) => genre.test(row.labels?.join(" ") ?? ""))?.[0], MAPPED);
  }
  for (const row of readRows(dataFolder, "pages/train")) {
    const { text, blocks, metadata } = reader.read(row).document.page;
    const lines = blocks.filter(({ role }) => role === "main").map(({ start, end }) => text.slice(start, end));
    const extracted = { url: row.url, title: metadata.title, text: lines.join("\n") };
    if (row.status === "ok") add(extracted, row.kind, { validates: false });
  }
  for (const { kind, url, title, lines } of writtenContents()) {
    const text = [title, ...lines].join("\n");
    add({ url, title, text }, kind, WRITTEN);
    add({ url, title, text }, kind, WRITTEN);
  }
  return trainer;
}
