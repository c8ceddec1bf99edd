import { appendFileSync, writeFileSync } from "node:fs";
import type { Document } from "../../dist/core/features/document.js";
import type { FeatureSpace } from "../../dist/core/features/feature-space.js";
import { OPENING_WORDS, openingOf } from "../../dist/core/features/word-table/opening.js";
import type { PieceCounter } from "../../dist/core/features/word-table/piece-counter.js";
import type { SparseVector } from "../../dist/core/learners/sparse-vector.js";
import type { DocumentReader } from "../../dist/core/model/document-reader.js";
import { inBuild, writeJsonLines } from "../steps.js";
import type { TrainingText } from "./labelled-texts.js";
import { snippetOf, teacherText } from "./teacher-texts.js";

/** The product's own ways from a row to its features. */
export interface Readers {
  readonly reader: DocumentReader;
  readonly pieces: PieceCounter;
  readonly notions: FeatureSpace;
}

/**
 * Writes what `teacher/corpus.py` reads, and the texts that the teacher is to label: a snippet of each real text, and
 * the held-out ones, which measure it. Gives the held-out texts in the order of the student's scores for them.
 */
export function writeCorpus(real: Iterable<TrainingText>, others: Iterable<TrainingText>, readers: Readers): Labels[] {
  const [pieces, notions] = [new SparseRowsFile(inBuild("pieces")), new SparseRowsFile(inBuild("notions"))];
  const labels: Labels[] = [];
  const taught: { text: string }[] = [];
  const add = ({ row, ...text }: TrainingText): Document => {
    const isTaught = text.isHeldOut === true || (text.topics ?? text.allowed) === undefined;
    const read = readers.reader.read(row).document;
    const document = { ...read, language: text.language ?? read.language };
    pieces.add(readers.pieces.count(openingOf(document, OPENING_WORDS)));
    notions.add(readers.notions.vectorOf(document));
    labels.push({ ...text, isTaught });
    if (isTaught) taught.push({ text: teacherText(document) });
    return document;
  };
  for (const text of real) {
    const snippet = snippetOf(text, add(text));
    if (snippet) add(snippet);
  }
  for (const text of others) add(text);
  pieces.flush();
  notions.flush();
  writeJsonLines("corpus.jsonl", labels);
  writeJsonLines("teacher-label.jsonl", taught);
  return labels.filter(({ isHeldOut }) => isHeldOut);
}

export type Labels = Omit<TrainingText, "row"> & { readonly isTaught: boolean };

/** Sparse vectors on disk: PATH.lengths and PATH.indices as int32, PATH.values as float32. */
class SparseRowsFile {
  readonly #path: string;
  readonly #waiting: SparseVector[] = [];

  constructor(path: string) {
    this.#path = path;
    for (const part of ["lengths", "indices", "values"]) writeFileSync(`${path}.${part}`, "");
  }

  add({ indices, values }: SparseVector): void {
    if (this.#waiting.push({ indices: indices.slice(), values: values.slice() }) >= 10_000) this.flush();
  }

  flush(): void {
    const rows = this.#waiting.splice(0);
    const lengths = Int32Array.from(rows, ({ indices }) => indices.length);
    appendFileSync(`${this.#path}.lengths`, new Uint8Array(lengths.buffer));
    for (const part of ["indices", "values"] as const) {
      const bytes = rows.map((row) => new Uint8Array(row[part].buffer));
      appendFileSync(`${this.#path}.${part}`, Buffer.concat(bytes));
    }
  }
}
