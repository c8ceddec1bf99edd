import { readdirSync } from "node:fs";
import { readRows } from "../../bench/support/read-rows.js";
import type { Document } from "../../dist/features/document.js";
import type { FeatureSpace } from "../../dist/features/feature-space.js";
import type { SparseVector } from "../../dist/learners/sparse-vector.js";
import type { LexicalField } from "../../dist/model/catalogue.js";
import type { DocumentReader } from "../../dist/model/document-reader.js";
import { siteOf } from "../../dist/page/address.js";
import { readTsv } from "../read-tsv.js";
import type { Example } from "./linear-weights.js";
import { type SourceText, sourceTexts } from "./source-texts.js";

export interface LabelledPage extends Example {
  readonly site: string;
  readonly language: string | undefined;
}

export interface TopicData {
  /** Real pages. */
  readonly pages: readonly LabelledPage[];
  /** Each lexical field as a text. */
  readonly fields: readonly Example[];
  /** The model-written texts of `training/texts`. */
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
  const vectorOf = (document: Document): SparseVector => {
    const { indices, values } = features.vectorOf(document);
    return { indices: indices.slice(), values: values.slice() };
  };
  const exampleOf = (topic: string, text: string, language: string, weight: number): Example => ({
    vector: vectorOf({ ...reader.read({ text }).document, language }),
    classes: [classes.indexOf(topic)],
    weight,
  });
  const pages = readRows(dataFolder, "pages/train").filter(({ labels }) => labels.length > 0);
  return {
    pages: pages.map((row) => ({
      vector: vectorOf(reader.read(row).document),
      classes: row.labels.map((label) => classes.indexOf(label)),
      weight: 1,
      site: siteOf(row.url!) ?? row.url!,
      language: row.lang,
    })),
    fields: fields.map(({ topic, terms, language }) =>
      exampleOf(topic, terms.join("\n"), language, language === "en" ? 1 : 0.15),
    ),
    written: readdirSync(new URL("../texts", import.meta.url))
      .sort()
      .flatMap((file) =>
        readTsv(`texts/${file}`).map(([topic, text]) => exampleOf(topic!, text!, file.slice(0, 2), 0.3)),
      ),
    texts: Array.from(sourceTexts(dataFolder, classes), ({ row, ...rest }) => ({
      vector: vectorOf({ ...reader.read(row).document, language: row.lang }),
      ...rest,
    })),
  };
}
