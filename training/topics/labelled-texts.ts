import { readdirSync } from "node:fs";
import { type DataRow, readRows } from "../../bench/support/read-rows.js";
import type { LexicalField } from "../../dist/core/model/catalogue.js";
import { siteOf } from "../../dist/core/page/address.js";
import type { InputRow } from "../../dist/core/row.js";
import { hashText } from "../../dist/core/text/hash.js";
import { placeAmong } from "../../dist/core/text/hash-index.js";
import { readTsv } from "../read-tsv.js";

export interface TrainingText {
  /** The sort of text, by which `teacher/student.py` decides how often to show it. */
  readonly source: string;
  readonly row: InputRow;
  readonly language: string | undefined;
  /** The likelier first, and none where the text has no subject. Missing where only the teacher labels the text. */
  readonly topics?: readonly string[];
  /** In place of `topics`: those that a label of another scheme leaves possible. */
  readonly allowed?: readonly string[];
  /** Kept from the teacher and from the first student, to choose settings and to calibrate. */
  readonly isHeldOut?: boolean;
}

const HELD_OUT_PERCENT = { pages: 30, web: 40, titles: 10 };
/** Stands in a label file for a text that is left out of training. */
const EXPLICIT = "explicit";

/** Real texts, labelled with the built-in topics. */
export function* labelledTexts(dataFolder: string): Generator<TrainingText> {
  for (const row of readRows(dataFolder, "pages/train")) {
    const isHeldOut = isAmong(HELD_OUT_PERCENT.pages, siteOf(row.url!) ?? row.url!);
    if (row.labels.length > 0) yield { source: "pages", row, language: row.lang, topics: row.labels, isHeldOut };
  }
  for (const row of readRows(dataFolder, "web/train")) {
    const isHeldOut = isAmong(HELD_OUT_PERCENT.web, row.id!);
    yield { source: "web", row, language: row.lang, topics: row.labels, isHeldOut };
  }
  for (const { row, topics } of labelledById(dataFolder, "web/unlabelled", "web")) {
    yield { source: "more-web", row, language: row.lang, topics };
  }
  for (const { row, topics } of labelledById(dataFolder, "text/genres", "genres")) {
    yield { source: "genres", row, language: row.lang, topics };
  }
  const sourceRows = new Map<string, DataRow[]>();
  for (const [source, place, ...topics] of readTsv("labels/texts.tsv")) {
    if (!sourceRows.has(source!)) sourceRows.set(source!, readRows(dataFolder, `text/${source}`));
    yield { source: "english", row: sourceRows.get(source!)![Number(place)]!, language: "en", topics };
  }
}

export interface LabelledRow {
  readonly row: DataRow;
  /** Empty where the opening does not tell. */
  readonly kind: string;
  readonly topics: readonly string[];
}

/** The rows of a file of the data folder, with what `labels/NAME.tsv` says of them: id, kind and topics. */
export function labelledById(dataFolder: string, file: string, name: string): LabelledRow[] {
  const rows = new Map(readRows(dataFolder, file).map((row) => [row.id, row]));
  return readTsv(`labels/${name}.tsv`).flatMap(([id, kind = "", ...topics]) =>
    topics.includes(EXPLICIT) ? [] : { row: rows.get(id)!, kind, topics },
  );
}

/** The model-written texts. Each list of terms teaches as a whole and term by term. */
export function* writtenTexts(fields: readonly LexicalField[]): Generator<TrainingText> {
  const lists = writtenIn("terms").map(({ language, topics, text }) => ({ language, topics, terms: text.split(", ") }));
  for (const { language, topics, terms } of [
    ...fields.map((field) => ({ ...field, topics: [field.topic] })),
    ...lists,
  ]) {
    yield { source: "term-lists", row: { text: terms.join("\n") }, language, topics };
    for (const text of terms) yield { source: "terms", row: { text }, language, topics };
  }
  for (const { text, ...labels } of writtenIn("texts")) yield { source: "written", row: { text }, ...labels };
  for (const { text, topic, language } of riskTexts()) {
    yield { source: "written", row: { text }, language, topics: [topic] };
  }
  for (const { text, ...labels } of writtenIn("titles")) {
    yield { source: "titles", row: { text }, ...labels, isHeldOut: isAmong(HELD_OUT_PERCENT.titles, text) };
  }
}

export interface RiskText {
  readonly risk: string;
  /** If not, it has the same words but only helps, teaches or reports. */
  readonly isOffer: boolean;
  readonly topic: string;
  readonly language: string;
  readonly text: string;
}

/** Model-written pages that offer what a filter blocks, and their near misses. */
export function riskTexts(): RiskText[] {
  return filesIn("risks/texts").flatMap((file) =>
    readTsv(`risks/texts/${file}`).map(([sort, topic = "", language = "", text = ""]) => {
      return { risk: file.split(".")[0]!, isOffer: sort === "offer", topic, language, text };
    }),
  );
}

function filesIn(folder: string): string[] {
  return readdirSync(new URL(`../${folder}`, import.meta.url)).sort();
}

/** A folder with a file for each language, and in it a topic and a text a line. No topic means no subject. */
export function writtenIn(folder: string): { language: string; topics: string[]; text: string }[] {
  return filesIn(folder).flatMap((file) =>
    readTsv(`${folder}/${file}`).map(([topic, text]) => ({
      language: file.split(".")[0]!,
      topics: topic ? [topic] : [],
      text: text!,
    })),
  );
}

function isAmong(percent: number, key: string): boolean {
  return placeAmong(hashText(key), 100) < percent;
}
