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

  function scaleOf(sums: Float32Array): number {
    let squares = softSquare;
    for (let axis = 0; axis < width; axis++) squares += sums[axis]! * sums[axis]!;
    return squares > 0 ? 1 / Math.sqrt(squares) : 0;
  }

  return {
    size: width,
    read(document, output): void {
      const sums = knowledge.meaningOf(document);
      const scale = scaleOf(sums);
      for (let axis = 0; axis < width; axis++) output.push(axis, sums[axis]! * scale);
    },
    nameOf: (axis) => String(axis),
    attribute(document, weightOf, credits): void {
      const sums = knowledge.meaningOf(document);
      const scale = scaleOf(sums);
      const axisWeights = Float64Array.from(sums, (_, axis) => scale * weightOf(axis));
      const weightOfNotion = (notion: number): number =>
        notion < conceptCount
          ? axisWeights.reduce((sum, weight, axis) => sum + weight * vectors[notion * width + axis]!, 0)
          : 0;
      knowledge.attribute(document, weightOfNotion, credits);
    },
  };
});
