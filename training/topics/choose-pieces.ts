import { LONGEST_INNER_PIECE, LONGEST_OPENING_PIECE } from "../../dist/core/features/word-table/piece-codes.js";
import {
  type PieceIndex,
  pieceIndexOf,
  pieceKey,
  pieceSpelling,
} from "../../dist/core/features/word-table/piece-index.js";
import type { DocumentReader } from "../../dist/core/model/document-reader.js";
import type { PageWords } from "../../dist/core/page/page-words.js";
import { characterEntry } from "../../dist/core/text/characters.js";
import { KIND_MASK, SPACED_WORD, UNSPACED } from "../../dist/core/text/word-codes.js";
import { readTsv } from "../read-tsv.js";
import { runPython, writeJsonLines } from "../steps.js";
import { CHINESE_PARTICLE } from "../word-table/shared-senses.js";
import type { TrainingText } from "./labelled-texts.js";

/** One row of the table of pieces. */
interface Piece {
  readonly key: number;
  readonly spelling: string;
  /** The encoder's pieces that are spelt so, each with its probability; none for a whole word that it lacks. */
  readonly sources: [id: number, probability: number][];
  /** Such a word as it is most often written. */
  readonly word?: string;
}

const WORD_START = "\u2581";
/** A letter in fewer texts than this is of no language that the model reads. */
const LEAST_LETTER_COUNT = 20;
const FIRST_EAST_ASIAN_UNIT = 0x3040;
const SHORTEST_WORD = 3;

/** As many whole words as the model's size allows. */
const WORD_COUNT = 112_000;
/** How much a text of each source counts in choosing them. Terms count in their lists, and so not again. */
const SOURCE_WEIGHTS = new Map(
  Object.entries({
    web: 1,
    "more-web": 1,
    genres: 1,
    pages: 1,
    "term-lists": 2.5,
    terms: 0,
    titles: 1.5,
    written: 1.5,
  }),
);
const OTHER_SOURCE_WEIGHT = 0.3;

/** Chooses the pieces, and has the encoders describe them for the student. */
export function choosePieces(texts: Iterable<TrainingText>, reader: DocumentReader): PieceIndex {
  const builder = new VocabularyBuilder();
  for (const { source, row, isHeldOut } of texts) {
    const weight = SOURCE_WEIGHTS.get(source) ?? OTHER_SOURCE_WEIGHT;
    if (weight > 0 && !isHeldOut) builder.add(reader.read(row).document.words, weight);
  }
  runPython("piece_features.py", "list");
  const encoderPieces = readTsv("build/encoder-pieces.tsv").map(
    ([piece, log]) => [piece!, Math.exp(Number(log))] as const,
  );
  const pieces = builder.choose(encoderPieces, WORD_COUNT);
  writeJsonLines("vocabulary.jsonl", pieces);
  runPython("piece_features.py", "describe");
  return pieceIndexOf(Uint32Array.from(pieces, ({ key }) => key));
}

/** Counts the letters and words of the training texts, and chooses the pieces by them. */
class VocabularyBuilder {
  readonly #letters = new Float32Array(0x10000);
  /** By the word as it is written. */
  readonly #words = new Map<string, number>();

  /** Each distinct word of the text counts `weight`. */
  add({ count, source, starts, ends, forms }: PageWords, weight: number): void {
    const seen = new Set<string>();
    for (let at = 0; at < count; at++) {
      const written = source.slice(starts[at], ends[at]);
      if (seen.has(written) || written.length > LONGEST_OPENING_PIECE) continue;
      seen.add(written);
      for (const letter of written.toLowerCase()) this.#letters[letter.charCodeAt(0)]!++;
      if (forms[at] !== SPACED_WORD || written.length < SHORTEST_WORD) continue;
      this.#words.set(written, (this.#words.get(written) ?? 0) + weight);
    }
  }

  /**
   * The encoder's pieces and the commonest words that it would cut up, in the order of their keys. A word's own vector
   * says far more than the sum of its pieces'.
   */
  choose(encoderPieces: readonly (readonly [piece: string, probability: number])[], wordCount: number): Piece[] {
    const pieces = new Map<number, Piece>();
    for (const [id, [piece, probability]] of encoderPieces.entries()) {
      // The encoder writes the Thai vowel am as two letters.
      const text = piece.replace(WORD_START, "").replaceAll("\u0e4d\u0e32", "\u0e33");
      const spelling = pieceSpelling(text);
      if (!/^(?:[\p{L}\p{M}\u200c]+|\d\d?)$/u.test(text) || !spelling || !this.#isInUse(text)) continue;
      const opensWord = piece.startsWith(WORD_START) && (characterEntry(text.charCodeAt(0)) & KIND_MASK) !== UNSPACED;
      if (spelling.length > (opensWord ? LONGEST_OPENING_PIECE : LONGEST_INNER_PIECE)) continue;
      if (text.length > 2 && CHINESE_PARTICLE.test(text)) continue;
      const key = pieceKey(spelling, opensWord);
      if (!pieces.has(key)) pieces.set(key, { key, spelling, sources: [] });
      pieces.get(key)!.sources.push([id, probability]);
    }
    const words = new Map<number, Piece & { count: number }>();
    for (const [word, count] of [...this.#words].sort((a, b) => b[1] - a[1])) {
      const spelling = pieceSpelling(word);
      const key = pieceKey(spelling, true);
      if (pieces.has(key)) continue;
      if (!words.has(key)) words.set(key, { key, spelling, sources: [], word: withoutShouting(word), count: 0 });
      words.get(key)!.count += count;
    }
    const commonest = [...words.values()].sort((a, b) => b.count - a.count).slice(0, wordCount);
    return [...pieces.values(), ...commonest].sort((a, b) => a.key - b.key);
  }

  #isInUse(text: string): boolean {
    return [...text.toLowerCase()].every((letter) => {
      const unit = letter.charCodeAt(0);
      return unit >= FIRST_EAST_ASIAN_UNIT || this.#letters[unit]! >= LEAST_LETTER_COUNT;
    });
  }
}

/** The encoder cuts a word in capitals into single letters. */
function withoutShouting(word: string): string {
  return (word[0] + word.slice(1).toLowerCase()).toWellFormed();
}
