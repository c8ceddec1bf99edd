import { readdirSync } from "node:fs";
import { type DataRow, readRows } from "../../bench/support/read-rows.js";
import type { Document } from "../../dist/features/document.js";
import type { FeatureSpace } from "../../dist/features/feature-space.js";
import type { SparseVector } from "../../dist/learners/sparse-vector.js";
import type { LexicalField } from "../../dist/model/catalogue.js";
import type { DocumentReader } from "../../dist/model/document-reader.js";
import { siteOf } from "../../dist/page/address.js";
import { readTsv } from "../read-tsv.js";
import type { Example } from "./linear-weights.js";
import { type SourceText, sourceTexts } from "./source-texts.js";

/** How much a row counts beside a labelled page. */
const WEIGHTS = { relabelled: 0.4, englishField: 0.7, nativeField: 0.1, text: 0.2 };

export interface LabelledPage extends Example {
  readonly site: string;
  readonly language: string | undefined;
}

export interface TopicData {
  /** Real pages. */
  readonly pages: readonly LabelledPage[];
  /** Page texts of the data folder, with the topics that `text-labels.tsv` gives them. */
  readonly relabelled: readonly Example[];
  /** Model-written: each lexical field as a text, and the texts of `training/texts`. */
  readonly written: readonly Example[];
  /** Texts labelled by other schemes. */
  readonly texts: readonly (Omit<SourceText, "row"> & { readonly vector: SparseVector })[];
}

export interface TopicSources {
  readonly dataFolder: string;
  readonly classes: readonly string[];
  readonly fields: readonly LexicalField[];
  readonly reader: DocumentReader;
  readonly features: FeatureSpace;
}

export function readTopicData({ dataFolder, classes, fields, reader, features }: TopicSources): TopicData {
  const sourceRows = new Map<string, DataRow[]>();
  const classOf = (topic: string): number => {
    if (!classes.includes(topic)) throw new Error(`There is no topic ${topic}`);
    return classes.indexOf(topic);
  };
  const vectorOf = (document: Document): SparseVector => {
    const { indices, values } = features.vectorOf(document);
    return { indices: indices.slice(), values: values.slice() };
  };
  const exampleOf = (topic: string, text: string, language: string, weight: number): Example => ({
    vector: vectorOf({ ...reader.read({ text }).document, language }),
    classes: [classOf(topic)],
    weight,
  });
  const pages = readRows(dataFolder, "pages/train").filter(({ labels }) => labels.length > 0);
  return {
    pages: pages.map((row) => ({
      vector: vectorOf(reader.read(row).document),
      classes: row.labels.map(classOf),
      weight: 1,
      site: siteOf(row.url!) ?? row.url!,
      language: row.lang,
    })),
    relabelled: readTsv("labels/texts.tsv").map(([source, row, ...labels]) => {
      if (!sourceRows.has(source!)) sourceRows.set(source!, readRows(dataFolder, `text/${source}`));
      const { document } = reader.read(sourceRows.get(source!)![Number(row)]!);
      return { vector: vectorOf(document), classes: labels.map(classOf), weight: WEIGHTS.relabelled };
    }),
    written: [
      ...fields.map(({ topic, terms, language }) =>
        exampleOf(topic, terms.join("\n"), language, language === "en" ? WEIGHTS.englishField : WEIGHTS.nativeField),
      ),
      ...readdirSync(new URL("../texts", import.meta.url))
        .sort()
        .flatMap((file) =>
          readTsv(`texts/${file}`).map(([topic, text]) => exampleOf(topic!, text!, file.slice(0, 2), WEIGHTS.text)),
        ),
    ],
    texts: Array.from(sourceTexts(dataFolder, classes), ({ row, ...rest }) => ({
      vector: vectorOf({ ...reader.read(row).document, language: row.lang }),
      ...rest,
    })),
  };
}
