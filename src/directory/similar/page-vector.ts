import type { Classifier } from "../../core/model/classifier.js";
import { canEmbed, embeddingOf } from "../../core/model/embedding.js";
import { loadClassifier } from "../../core/model/load-model.js";
import type { ScoredPage } from "../../pipeline/page-task.js";
import type { PageContent } from "../page-content.js";

const LARGEST_BYTE = 127;

let bundled: Promise<Classifier> | undefined;

/**
 * A page's vector with a byte for each number. All models with the word table give the same one, and the bundled model
 * stands in for the rest, so all of a directory's vectors can be compared. A change to that table needs a migration.
 */
export async function vectorOf(
  { row, contentType, maxBytes }: PageContent,
  reading?: Pick<ScoredPage, "model" | "document">,
): Promise<Int8Array | undefined> {
  if (reading && canEmbed(reading.model.parts)) return asBytes(embeddingOf(reading.model.parts, reading.document));
  bundled ??= loadClassifier();
  const { parts, reader } = await bundled;
  return asBytes(embeddingOf(parts, reader.read({ text: "", ...row }, { contentType, maxBytes }).document));
}

export function cosineOf(first: Int8Array, second: Int8Array): number {
  let [product, firstSquares, secondSquares] = [0, 0, 0];
  for (let at = 0; at < first.length; at++) {
    product += first[at]! * second[at]!;
    firstSquares += first[at]! ** 2;
    secondSquares += second[at]! ** 2;
  }
  return product / Math.sqrt(firstSquares * secondSquares);
}

function asBytes(vector: Float32Array | undefined): Int8Array | undefined {
  if (!vector) return undefined;
  let largest = 0;
  for (let at = 0; at < vector.length; at++) largest = Math.max(largest, Math.abs(vector[at]!));
  const bytes = new Int8Array(vector.length);
  for (let at = 0; at < vector.length; at++) bytes[at] = Math.round((LARGEST_BYTE / largest) * vector[at]!);
  return bytes;
}
