import { WebtaxonError } from "../errors.js";
import { argmax } from "../learners/softmax.js";
import { ABSENT, HashIndex } from "../text/hash-index.js";
import type { Sentence } from "./sentences.js";
import { CUE_COUNT, traitsOf, WORD_CUES_VERSION, type Words, writeCues } from "./word-cues.js";

/** The tags of Universal Dependencies, without PUNCT: punctuation is no word here. Taggers depend on the order. */
export const TAGS = [
  "NOUN",
  "PROPN",
  "ADJ",
  "VERB",
  "AUX",
  "PRON",
  "DET",
  "ADV",
  "ADP",
  "NUM",
  "CCONJ",
  "SCONJ",
  "PART",
  "INTJ",
  "SYM",
  "X",
] as const;
export type Tag = (typeof TAGS)[number];

export type TaggerState = {
  readonly cuesVersion: number;
  /** The slots of a table from a word to the tags that it had in training, as bits. */
  readonly lexicon: Int32Array;
  /** The slots of a table from a cue to its row of `weights`, which has a column for each tag. */
  readonly cues: Int32Array;
  readonly weights: Int8Array;
};

/** Tags parts of speech from left to right, with the weights of an averaged perceptron (Collins, 2002). */
export class Tagger {
  private readonly lexicon: HashIndex;
  private readonly rows: HashIndex;
  private readonly cues = new Int32Array(CUE_COUNT);
  private readonly scores = new Float32Array(TAGS.length);

  constructor(readonly state: TaggerState) {
    if (state.cuesVersion !== WORD_CUES_VERSION) {
      throw new WebtaxonError("unknown-tagger", `This release cannot use a tagger of version ${state.cuesVersion}.`, {
        value: state.cuesVersion,
        remedy: "Upgrade webtaxon.",
      });
    }
    this.lexicon = new HashIndex(state.lexicon);
    this.rows = new HashIndex(state.cues);
  }

  /** For each word of the sentence, an index into `TAGS`. */
  tag(words: Words, sentence: Sentence): Uint8Array {
    const { cues, scores, rows } = this;
    const { weights } = this.state;
    const traits = traitsOf(words, sentence, this.lexicon);
    const tags = new Uint8Array(traits.length);
    for (let at = 0; at < traits.length; at++) {
      writeCues(traits, tags, at, cues);
      scores.fill(0);
      for (let cue = 0; cue < CUE_COUNT; cue++) {
        const row = rows.get(cues[cue]!);
        if (row === ABSENT) continue;
        for (let tag = 0, cell = row * TAGS.length; tag < TAGS.length; tag++) scores[tag]! += weights[cell++]!;
      }
      tags[at] = argmax(scores);
    }
    return tags;
  }
}
