import { addProducts } from "../../learners/linear-scorer.js";
import { fixedBlock } from "../fixed-block.js";
import { knowledgeIn } from "../resources.js";

/** A dense vector of what a page means: the sum of its concepts' vectors. Pages in other words still come out alike. */
export const meaningBlock = fixedBlock<Record<string, never>>({}, (_options, resources) => {
  const knowledge = knowledgeIn(resources);
  const { vectors, conceptCount } = knowledge.state;
  const width = vectors.length / conceptCount;
  const sums = new Float64Array(width);
  const values = new Float32Array(conceptCount);
  return {
    size: width,
    read(document, output): void {
      const { present, weights } = knowledge.notionsOf(document);
      let count = 0;
      for (; count < present.length && present[count]! < conceptCount; count++)
        values[count] = weights[present[count]!]!;
      sums.fill(0);
      addProducts(sums, vectors, { indices: present.subarray(0, count), values });
      for (let axis = 0; axis < width; axis++) output.push(axis, sums[axis]!);
    },
    nameOf: (axis) => String(axis),
    attribute(document, weightOf, credits): void {
      const axisWeights = Float64Array.from(sums, (_, axis) => weightOf(axis));
      const weightOfNotion = (notion: number): number =>
        notion < conceptCount
          ? axisWeights.reduce((sum, weight, axis) => sum + weight * vectors[notion * width + axis]!, 0)
          : 0;
      knowledge.attribute(document, weightOfNotion, credits);
    },
  };
});
