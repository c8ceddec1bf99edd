import fc from "fast-check";
import { expect, test } from "vitest";
import { PieceCounter } from "../../../src/core/features/word-table/piece-counter.js";
import { pieceIndexOf, pieceKey, pieceSpelling } from "../../../src/core/features/word-table/piece-index.js";
import { PieceTable } from "../../../src/core/features/word-table/piece-table.js";
import { readWords } from "../../../src/core/page/page-words.js";
import { readPage } from "../../../src/core/page/read-page.js";

/** A piece that opens a word is written with a space before it. */
const PIECES = [" foot", " football", " f", "ball", "er", "s", "o", " tara", " bạn", " ban", "世界杯", "世界", "的"];
const keyOf = (piece) => pieceKey(piece.trim(), piece.startsWith(" "));
const names = PIECES.toSorted((a, b) => keyOf(a) - keyOf(b));
const state = {
  ...pieceIndexOf(Uint32Array.from(names, keyOf)),
  sectionWeights: [4, 1, 1, 1, 1, 1, 1, 1, 1],
  openingGain: 0,
  openingWords: 1,
};
const counter = new PieceCounter(state);

function documentOf(row) {
  const page = readPage(row);
  return { page, words: readWords(page), language: undefined };
}

function countsOf(row, by = counter) {
  const { indices, values } = by.count(documentOf(row));
  return Object.fromEntries(Array.from(indices, (piece, at) => [names[piece], Math.round(values[at] ** 2)]));
}

test("a word is cut into its longest known pieces, whatever its case, and unknown letters are stepped over", () => {
  expect(countsOf({ text: "FOOTBALLERS foot\u00adball fooxs 1999" })).toEqual({
    " football": 2,
    er: 1,
    s: 2,
    " f": 1,
    o: 2,
  });
});

test("a piece from inside a word opens none", () => {
  expect(countsOf({ text: "ball" })).toEqual({});
});

test("accents are dropped, but not Vietnamese tones", () => {
  expect(countsOf({ text: "Țară tara BẠN ban" })).toEqual({ " tara": 2, " bạn": 1, " ban": 1 });
  expect(pieceSpelling("Țară BẠN")).toBe("tara bạn");
});

test("an unspaced script is cut as one run", () => {
  expect(countsOf({ text: "今晚的世界杯, 世界" })).toEqual({ 的: 1, 世界杯: 1, 世界: 1 });
});

test("a title and the opening words count more", () => {
  const opening = new PieceCounter({ ...state, openingGain: 2 });
  expect(countsOf({ title: "tara", text: "foot ban" }, opening)).toEqual({ " tara": 4, " foot": 3, " ban": 2 });
});

test("a text longer than the splitter's usual room is read whole", () => {
  expect(countsOf({ text: `${"x".repeat(70_000)} football` })).toEqual({ " football": 1 });
});

test("the words' credits add up to the page's score", () => {
  const vectors = Uint8Array.from({ length: 2 * names.length }, (_, at) => 37 * at);
  const table = new PieceTable({
    ...state,
    languages: [],
    vectors,
    scales: Float32Array.from(names, (_, at) => at + 1),
  });
  const axisWeights = [1, -2, 0.5, 3];
  const texts = fc.array(fc.constantFrom(...PIECES, " ", "x", "7"), { maxLength: 30 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, texts, (title, text) => {
      const document = documentOf({ title, text });
      const score = table.sumOf(document).reduce((sum, value, axis) => sum + value * axisWeights[axis], 0);
      const credits = new Float32Array(document.words.count);
      table.attribute(document, axisWeights, credits);
      expect(credits.reduce((sum, credit) => sum + credit, 0)).toBeCloseTo(score, 1);
    }),
  );
});

test("with many pieces, every word is cut as trying each length in turn would cut it", () => {
  const letters = fc.constantFrom(..."abcdeß");
  const spellings = fc.sample(fc.string({ unit: letters, minLength: 1, maxLength: 7 }), { numRuns: 4000, seed: 1 });
  const known = [...new Set(spellings.map((spelling, at) => (at % 2 ? ` ${spelling}` : spelling)))];
  known.sort((a, b) => keyOf(a) - keyOf(b));
  const places = new Map(known.map((piece, at) => [piece, at]));
  const many = new PieceCounter({ ...state, ...pieceIndexOf(Uint32Array.from(known, keyOf)) });
  fc.assert(
    fc.property(fc.array(fc.string({ unit: letters, minLength: 1, maxLength: 30 }), { maxLength: 40 }), (words) => {
      const expected = new Map();
      for (const word of words) {
        for (let start = 0, end = word.length; start < word.length; end--) {
          const piece = places.get((start === 0 ? " " : "") + word.slice(start, end));
          if (piece !== undefined) expected.set(piece, (expected.get(piece) ?? 0) + 1);
          if (piece !== undefined || end === start + 1) [start, end] = [end, word.length + 1];
        }
      }
      const { indices, values } = many.count(documentOf({ text: words.join(" ") }));
      expect(new Map(Array.from(indices, (piece, at) => [piece, Math.round(values[at] ** 2)]))).toEqual(expected);
    }),
  );
});
