import { addProducts } from "../../learners/linear-scorer.js";
import type { Document } from "../document.js";
import { fixedBlock } from "../fixed-block.js";
import { knowledgeIn } from "../resources.js";

type MeaningOptions = {
  /** The vector has unit length, but falls short of it for a text whose concepts weigh little more than this. */
  readonly softness: number;
};

/** A dense vector of what a page means: the sum of its concepts' vectors. Pages in other words still come out alike. */
export const meaningBlock = fixedBlock<MeaningOptions>({ softness: 0 }, ({ softness }, resources) => {
  const knowledge = knowledgeIn(resources);
  const { vectors, conceptCount } = knowledge.state;
  const width = vectors.length / conceptCount;
  const softSquare = (softness * Math.hypot(...vectors.subarray(0, width))) ** 2;
  const sums = new Float64Array(width);
  const values = new Float32Array(conceptCount);

  /** Fills `sums`, and returns the factor that scales them. */
  function sumVectors(document: Document): number {
    const { present, weights } = knowledge.notionsOf(document);
    let count = 0;
    for (; count < present.length && present[count]! < conceptCount; count++) values[count] = weights[present[count]!]!;
    sums.fill(0);
    addProducts(sums, vectors, { indices: present.subarray(0, count), values });
    let squares = softSquare;
    for (let axis = 0; axis < width; axis++) squares += sums[axis]! * sums[axis]!;
    return squares > 0 ? 1 / Math.sqrt(squares) : 0;
  }

  return {
    size: width,
    read(document, output): void {
      const scale = sumVectors(document);
      for (let axis = 0; axis < width; axis++) output.push(axis, sums[axis]! * scale);
    },
    nameOf: (axis) => String(axis),
    attribute(document, weightOf, credits): void {
      const scale = sumVectors(document);
      const axisWeights = Float64Array.from(sums, (_, axis) => scale * weightOf(axis));
      const weightOfNotion = (notion: number): number =>
        notion < conceptCount
          ? axisWeights.reduce((sum, weight, axis) => sum + weight * vectors[notion * width + axis]!, 0)
          : 0;
      knowledge.attribute(document, weightOfNotion, credits);
    },
  };
});
