import { LANES, LaneTable } from "../../core/learners/lane-table.js";
import type { Head } from "../../core/model/head.js";

/** Concepts that are less alike than this, as a cosine, are not related. */
const LEAST_LIKENESS = 0.3;

/**
 * For each vector of concepts, a weight for every concept that speaks for the same built-in topics as it does:
 * `harness` and `summit` for `climbing`. The head's first features must be the concepts.
 */
export function relatedConcepts(vectors: readonly Float32Array[], head: Head): Float32Array[] {
  const conceptCount = vectors[0]?.length ?? 0;
  const topicCount = head.tree.classes.length;
  const row = { indices: Int32Array.from(head.tree.classes.keys()), values: new Float32Array(topicCount) };

  /** Fills `row` with how much the concept speaks for each topic more than for the average one, and gives its length. */
  function readRow(concept: number): number {
    const { values } = row;
    let [sum, squares] = [0, 0];
    for (let topic = 0; topic < topicCount; topic++) {
      values[topic] = head.scorer.weightOf!(concept, topic);
      sum += values[topic]!;
    }
    for (let topic = 0; topic < topicCount; topic++) {
      values[topic]! -= sum / topicCount;
      squares += values[topic]! ** 2;
    }
    return Math.sqrt(squares);
  }

  const tables = Array.from({ length: Math.ceil(vectors.length / LANES) }, () => new LaneTable(topicCount));
  for (const [at, vector] of vectors.entries()) {
    const topics = new Float32Array(topicCount);
    for (let concept = 0; concept < conceptCount; concept++) {
      if (vector[concept] === 0 || readRow(concept) === 0) continue;
      for (let topic = 0; topic < topicCount; topic++) topics[topic]! += vector[concept]! * row.values[topic]!;
    }
    const length = Math.hypot(...topics) || 1;
    const { weights } = tables[Math.floor(at / LANES)]!;
    for (const [topic, value] of topics.entries()) weights[topic * LANES + (at % LANES)] = value / length;
  }
  const related = vectors.map(() => new Float32Array(conceptCount));
  for (let concept = 0; concept < conceptCount; concept++) {
    const length = readRow(concept);
    for (let at = 0; length > 0 && at < related.length; at++) {
      const table = tables[Math.floor(at / LANES)]!;
      if (at % LANES === 0) table.multiply(row);
      const likeness = table.lanes[at % LANES]! / length;
      if (likeness > LEAST_LIKENESS) related[at]![concept] = (likeness - LEAST_LIKENESS) ** 2;
    }
  }
  return related;
}
