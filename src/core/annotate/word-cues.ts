import type { PageWords } from "../page/page-words.js";
import { fold } from "../text/fold.js";
import { extendHash, hashText, pairHash } from "../text/hash.js";
import type { HashIndex } from "../text/hash-index.js";
import { EMPTY_HASH } from "../text/word-codes.js";
import type { Sentence } from "./sentences.js";

/** Taggers hold hashes of these cues. Raise this with any change to them, and keep the old way for old models. */
export const WORD_CUES_VERSION = 1;
export const CUE_COUNT = 35;

export type Words = Pick<PageWords, "source" | "hashes" | "starts" | "ends">;

/** What a tagger can see of one word, as hashes. */
export interface WordTraits {
  readonly word: number;
  /** The tags that the word had in training, as bits. */
  readonly knownTags: number;
  /** Of its last one to five letters, and of its first one to five. */
  readonly endings: readonly number[];
  readonly beginnings: readonly number[];
  /** These two keep the diacritics, which tell Romanian `ca` from `că` wherever the writer typed them. */
  readonly spelling: number;
  readonly spelledEnding: number;
  readonly shape: number;
  readonly length: number;
  /** The first punctuation mark between it and the next word. */
  readonly mark: number;
}

const AFFIX_LETTERS = 5;
const LONG_WORD = 10;
const EDGE: WordTraits = {
  word: 0,
  knownTags: 0,
  endings: [0, 0, 0, 0, 0],
  beginnings: [0, 0, 0, 0, 0],
  spelling: 0,
  spelledEnding: 0,
  shape: 0,
  length: 0,
  mark: 0,
};
/** Marks that people type for each other. */
const PLAIN_MARKS = new Map([..."’‘“”„«»–—،؛"].map((mark, at) => [mark, `''"""""--,;`[at]!]));

/** A sentence's closing mark is left out, since headings, menus and queries have none. */
export function traitsOf(words: Words, { first, end }: Sentence, lexicon: HashIndex): WordTraits[] {
  const { source, hashes, starts, ends } = words;
  const traits: WordTraits[] = [];
  for (let word = first; word < end; word++) {
    const written = source.slice(starts[word], ends[word]);
    const lowered = written.toLowerCase();
    const folded = fold(written);
    const mark =
      word + 1 < end
        ? source
            .slice(ends[word], starts[word + 1])
            .trim()
            .charAt(0)
        : "";
    traits.push({
      word: hashes[word]!,
      knownTags: lexicon.get(hashes[word]!),
      endings: affixes(folded, folded.length - 1, -1),
      beginnings: affixes(folded, 0, 1),
      spelling: hashText(lowered),
      spelledEnding: hashText(lowered.slice(-2)),
      shape: shapeOf(written, lowered),
      length: Math.min(folded.length, LONG_WORD),
      mark: hashText(PLAIN_MARKS.get(mark) ?? mark),
    });
  }
  return traits;
}

/** Fills `cues` for the word at a place in the sentence. `tags` holds those of the words before it. */
export function writeCues(traits: readonly WordTraits[], tags: Uint8Array, at: number, cues: Int32Array): void {
  const own = traits[at]!;
  const before = at > 0 ? traits[at - 1]! : EDGE;
  const twoBefore = at > 1 ? traits[at - 2]! : EDGE;
  const next = at + 1 < traits.length ? traits[at + 1]! : EDGE;
  const twoNext = at + 2 < traits.length ? traits[at + 2]! : EDGE;
  const lastTag = pairHash(at > 0 ? tags[at - 1]! : -1, before.mark);
  const nextTags = pairHash(own.mark, next.knownTags);
  let count = 0;
  const add = (first: number, second: number = 0): void => {
    cues[count] = pairHash(pairHash(count + 1, first), second);
    count++;
  };
  add(own.word);
  add(own.spelling);
  add(own.knownTags);
  add(own.spelledEnding);
  for (const ending of own.endings) add(ending);
  for (const beginning of own.beginnings) add(beginning);
  add(own.length, own.endings[0]);
  add(own.shape, at === 0 ? -1 : before.shape);
  add(own.shape, next.shape);
  add(own.shape, own.knownTags);
  add(lastTag);
  add(lastTag, at > 1 ? tags[at - 2]! : -1);
  add(lastTag, own.word);
  add(lastTag, own.endings[1]);
  add(lastTag, own.knownTags);
  add(lastTag, nextTags);
  add(before.word, before.mark);
  add(before.word, own.word);
  add(before.endings[1]!, own.endings[0]);
  add(twoBefore.word);
  add(next.word, own.mark);
  add(next.word, own.word);
  add(next.endings[1]!, own.mark);
  add(next.endings[0]!, pairHash(own.endings[0]!, own.mark));
  add(nextTags, own.knownTags);
  add(nextTags, own.word);
  add(nextTags, twoNext.knownTags);
}

function affixes(folded: string, start: number, step: number): number[] {
  const hashes: number[] = [];
  for (let hash = EMPTY_HASH, at = start; hashes.length < AFFIX_LETTERS; at += step) {
    hash = extendHash(hash, at >= 0 && at < folded.length ? folded.charCodeAt(at) : 0);
    hashes.push(hash);
  }
  return hashes;
}

/** Bits for being a word, a capital first, a capital later, and a digit. */
function shapeOf(written: string, lowered: string): number {
  const digit = /\p{Nd}/u.test(written) ? 8 : 0;
  if (written === lowered) return 1 | digit;
  return 1 | (written[0] === lowered[0] ? 0 : 2) | (written.slice(1) === lowered.slice(1) ? 0 : 4) | digit;
}
