import type { TaggerLists } from "../../dist/core/annotate/bundled-tagger.js";
import { TAGS } from "../../dist/core/annotate/tagger.js";
import {
  CUE_COUNT,
  traitsOf,
  WORD_CUES_VERSION,
  type WordTraits,
  writeCues,
} from "../../dist/core/annotate/word-cues.js";
import { Random } from "../../dist/core/learners/random.js";
import { argmax } from "../../dist/core/learners/softmax.js";
import { HashIndex } from "../../dist/core/text/hash-index.js";
import { AveragedWeights } from "./averaged-weights.js";
import { tagCounts } from "./tag-counts.js";
import { type TaggedSentence, type TreebankRow, taggedSentence, withoutDiacritics } from "./treebanks.js";

const EPOCHS = 8;
/** The right tag must win by this many updates' worth of a single cue. */
const MARGIN = 30;
/** The share of cues hidden at each step, so that no one of them is relied on. */
const DROPOUT = 0.15;
const KEPT_CUES = 36_000;
const LEXICON_FOLDS = 10;
/** A word's rarer tags are left out of the lexicon. */
const LEAST_TAG_SHARE = 0.05;
/** How often a sentence is shown as people type on the web. */
const RESPELLINGS = [
  { share: 0.3, respell: withoutDiacritics },
  { share: 0.05, respell: (token: string): string => withoutDiacritics(token).toLowerCase() },
];

/** Fits an averaged perceptron. Where the conventions of `others` differ from those of `main`, it follows `main`. */
export function fitTagger(main: readonly TreebankRow[], others: readonly TreebankRow[]): TaggerLists {
  const rows = [...main, ...others];
  const sentences = rows.map((row) => taggedSentence(row));
  const foldOf = (row: number): number => Math.floor(row / 20) % LEXICON_FOLDS;
  // A sentence sees a lexicon made without it, or no word would ever be new in training.
  const lexicons = Array.from({ length: LEXICON_FOLDS }, (_, fold) =>
    HashIndex.of(lexiconOf(sentences.filter((_, row) => foldOf(row) !== fold))),
  );
  const weights = new AveragedWeights(TAGS.length);
  const random = new Random(1);
  const order = [...rows.keys()];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(order);
    for (const row of order) {
      const respelling = RESPELLINGS.find(({ share }) => random.next() < share);
      const { words, tags } = respelling ? taggedSentence(rows[row]!, respelling.respell) : sentences[row]!;
      const traits = traitsOf(words, { first: 0, end: tags.length }, lexicons[foldOf(row)]!);
      learnSentence(weights, traits, tags, row >= main.length, random);
    }
  }
  const lexicon = lexiconOf(sentences);
  return {
    cuesVersion: WORD_CUES_VERSION,
    words: [...lexicon.keys()],
    knownTags: [...lexicon.values()],
    ...weights.strongest(KEPT_CUES),
  };
}

function learnSentence(
  weights: AveragedWeights,
  traits: readonly WordTraits[],
  rightTags: Uint8Array,
  isOtherTreebank: boolean,
  random: Random,
): void {
  const cues = new Int32Array(CUE_COUNT);
  const scores = new Float32Array(TAGS.length);
  // The tagger's own answers are the history, as they will be in use.
  const tags = new Uint8Array(traits.length);
  for (const [at, right] of rightTags.entries()) {
    writeCues(traits, tags, at, cues);
    const shown: number[] = [];
    for (const cue of cues) if (random.next() >= DROPOUT) shown.push(cue);
    weights.score(shown, isOtherTreebank, scores);
    tags[at] = argmax(scores);
    scores[right]! -= MARGIN;
    const rival = argmax(scores);
    if (rival !== right) weights.update(shown, isOtherTreebank, right, rival);
  }
}

/** From a word to its usual tags, as bits. */
function lexiconOf(sentences: readonly TaggedSentence[]): Map<number, number> {
  const bitsOf = (ofTags: number[]): number => {
    const least = LEAST_TAG_SHARE * ofTags.reduce((sum, count) => sum + count);
    return ofTags.reduce((bits, count, tag) => (count >= least ? bits | (1 << tag) : bits), 0);
  };
  return new Map([...tagCounts(sentences)].map(([word, ofTags]) => [word, bitsOf(ofTags)]));
}
