import { ByteRows } from "../../learners/byte-rows.js";
import type { Document } from "../document.js";
import type { FeaturizerReader } from "../featurizer-kind.js";
import { fixedFeaturizer, readingAtMost } from "../fixed-featurizer.js";
import { wordTableIn } from "../resources.js";

type MeaningOptions = {
  /** The vector has unit length, but falls short of it for a text whose words weigh little more than this. */
  readonly softness: number;
  /** How many of a page's words are read. Older model files lack it, and read all. */
  readonly mostWords?: number;
};

/** Vectors that add up to a page's. */
interface Summands {
  readonly width: number;
  sumOf(document: Document): Float32Array;
  attribute(document: Document, axisWeights: ArrayLike<number>, credits: Float32Array): void;
}

/** A dense vector of what a page means: the sum of its word pieces' vectors. Pages in other words come out alike. */
export const piecesFeaturizer = fixedFeaturizer<MeaningOptions>(
  { softness: 0, mostWords: Number.POSITIVE_INFINITY },
  ({ softness, mostWords }, resources) => {
    const { pieces } = wordTableIn(resources);
    if (!pieces) throw new Error("These features need the table of word pieces, and the model has none.");
    return readingAtMost(mostWords, sumReader(pieces, softness));
  },
);

/** The same from the vectors of a page's concepts, which model files made with `general-1` hold. */
export const meaningFeaturizer = fixedFeaturizer<MeaningOptions>({ softness: 0 }, ({ softness }, resources) => {
  const knowledge = wordTableIn(resources);
  const { vectors, conceptCount } = knowledge.state;
  if (!vectors) throw new Error("These features need vectors of concepts, and the model has none.");
  const width = vectors.length / conceptCount;
  const rows = new ByteRows(vectors, width);
  const values = new Float32Array(conceptCount);
  const concepts: Summands = {
    width,
    sumOf(document): Float32Array {
      const { present, weights } = knowledge.notionsOf(document);
      let count = 0;
      for (; count < present.length && present[count]! < conceptCount; count++)
        values[count] = weights[present[count]!]!;
      return rows.times({ indices: present.subarray(0, count), values });
    },
    attribute(document, axisWeights, credits): void {
      knowledge.attribute(document, (notion) => (notion < conceptCount ? rows.dot(notion, axisWeights) : 0), credits);
    },
  };
  return sumReader(concepts, softness * Math.hypot(...vectors.subarray(0, width)));
});

function sumReader(summands: Summands, softness: number): FeaturizerReader {
  const { width } = summands;
  const axisWeights = new Float64Array(width);

  function scaleOf(sums: Float32Array): number {
    let squares = softness * softness;
    for (let axis = 0; axis < width; axis++) squares += sums[axis]! * sums[axis]!;
    return squares > 0 ? 1 / Math.sqrt(squares) : 0;
  }

  return {
    size: width,
    read(document, output): void {
      const sums = summands.sumOf(document);
      const scale = scaleOf(sums);
      for (let axis = 0; axis < width; axis++) output.push(axis, sums[axis]! * scale);
    },
    nameOf: (axis) => String(axis),
    attribute(document, weightOf, credits): void {
      const scale = scaleOf(summands.sumOf(document));
      for (let axis = 0; axis < width; axis++) axisWeights[axis] = scale * weightOf(axis);
      summands.attribute(document, axisWeights, credits);
    },
  };
}
