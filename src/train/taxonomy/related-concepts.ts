import { addDense, setLength } from "../../core/learners/dense-vector.js";
import { linearScorer } from "../../core/learners/linear-scorer.js";
import { linearState } from "../../core/learners/linear-state.js";
import type { Head } from "../../core/model/head.js";

/**
 * Tells how far concepts speak for the same built-in topics, as `harness` and `summit` do for `climbing`. The head's
 * first features must be the concepts.
 */
export class RelatedConcepts {
  readonly #head: Head;
  readonly #row: Float32Array;
  readonly #topics: Int32Array;
  /** From topics to concepts: each concept's row at unit length, turned on its side. */
  readonly #turned: ReturnType<typeof linearScorer>;

  constructor(head: Head) {
    const conceptCount = head.features.blocks[0]!.size;
    this.#head = head;
    this.#topics = Int32Array.from(head.tree.classes.keys());
    this.#row = new Float32Array(this.#topics.length);
    const weights = new Float32Array(this.#topics.length * conceptCount);
    for (let concept = 0; concept < conceptCount; concept++) {
      const row = setLength(this.#rowOf(concept), 1);
      for (let topic = 0; topic < row.length; topic++) weights[topic * conceptCount + concept] = row[topic]!;
    }
    this.#turned = linearScorer(linearState(weights, new Float32Array(conceptCount), "int8"));
  }

  /** The cosine of every concept with a vector of concepts. */
  likenessTo(concepts: Float32Array): Float32Array {
    const values = new Float32Array(this.#topics.length);
    for (let concept = 0; concept < concepts.length; concept++) {
      if (concepts[concept] !== 0) addDense(values, this.#rowOf(concept), concepts[concept]!);
    }
    return this.#turned.score({ indices: this.#topics, values: setLength(values, 1) });
  }

  /** How much more the concept speaks for each topic than for the average one. Valid until the next call. */
  #rowOf(concept: number): Float32Array {
    const row = this.#row;
    let sum = 0;
    for (let topic = 0; topic < row.length; topic++) {
      row[topic] = this.#head.scorer.weightOf!(concept, topic);
      sum += row[topic]!;
    }
    for (let topic = 0; topic < row.length; topic++) row[topic]! -= sum / row.length;
    return row;
  }
}
