import fc from "fast-check";
import { expect, test } from "vitest";
import { packStrings } from "../../../src/core/features/packed-strings.js";
import {
  CONNECTS_PHRASE,
  FLAG_BITS,
  IS_ENGLISH,
  LAST_PART,
  NOTION_SHIFT,
  STARTS_PHRASE,
  WEIGHT_STEPS,
} from "../../../src/core/features/word-table/sense-codes.js";
import { WordTable } from "../../../src/core/features/word-table/word-table.js";
import { keyOf, languageSalt } from "../../../src/core/features/word-table/word-table-state.js";
import { readWords } from "../../../src/core/page/page-words.js";
import { readPage } from "../../../src/core/page/read-page.js";
import { hashText, pairHash } from "../../../src/core/text/hash.js";
import { HashIndex } from "../../../src/core/text/hash-index.js";

const NOTIONS = ["ball", "foot", "present", "poison", "work", "market", "street", "rate", "yield", "world", "cup"];
/** A language, a word or two, its notion, and its flags. */
const ENTRIES = [
  ["en", "ball", "ball", IS_ENGLISH],
  ["en", "football", "foot", IS_ENGLISH],
  ["en", "gift", "present", IS_ENGLISH],
  ["en", "rate", "rate", IS_ENGLISH | STARTS_PHRASE],
  ["en", "of", undefined, IS_ENGLISH | CONNECTS_PHRASE],
  ["en", "rate return", "yield", 0],
  ["de", "gift", "poison", 0],
  ["de", "arbeit", "work", 0],
  ["de", "markt", "market", 0],
  ["de", "strasse", "street", 0],
  ["zh", "世界", "world", 0],
  ["zh", "杯", "cup", 0],
];
const hashOf = (words) =>
  words
    .split(" ")
    .map((word) => hashText(word))
    .reduce(pairHash);
const state = {
  languages: ["en", "de", "zh"],
  relatives: [["nl", "de"]],
  entries: HashIndex.of(
    new Map(
      ENTRIES.map(([language, words, notion, flags]) => [
        keyOf(languageSalt(language), hashOf(words)),
        ((NOTIONS.indexOf(notion) + 1) << FLAG_BITS) | flags,
      ]),
    ),
  ).slots,
  senses: Uint32Array.of(LAST_PART, ...NOTIONS.map((_, at) => (at << NOTION_SHIFT) | (WEIGHT_STEPS << 1) | LAST_PART)),
  conceptCount: NOTIONS.length,
  notionNames: packStrings(NOTIONS),
  sectionWeights: [256, 1, 1, 1, 1, 1, 1, 1, 0.5],
};
const table = new WordTable(state);
/** Enough words for the language to be believed. */
const FILLER = " 1 2 3 4 5 6 7 8 9 10 11 12";

function documentOf(row, language) {
  const page = readPage(row);
  return { page, words: readWords(page), language };
}

function notionsOf(row, language = undefined, by = table) {
  const { present, weights } = by.notionsOf(documentOf(row, language));
  return Object.fromEntries(Array.from(present, (notion) => [NOTIONS[notion], Number(weights[notion].toFixed(2))]));
}

test("a word has its language's sense, else that of a relative's or of all languages", () => {
  const text = `Gift ball${FILLER}`;
  expect(notionsOf({ text }, "en")).toEqual({ present: 1, ball: 1 });
  expect(notionsOf({ text }, "de")).toEqual({ poison: 1, ball: 1 });
  expect(notionsOf({ text }, "nl")).toEqual({ poison: 1, ball: 1 });
});

test("a few words are read in the language that knows the most of them", () => {
  expect(notionsOf({ text: "gift markt" }, "en")).toEqual({ poison: 1, market: 1 });
  expect(notionsOf({ text: "gift ball" })).toEqual({ present: 1, ball: 1 });
});

test("an unknown word counts by its known beginning, unless that is under half of it", () => {
  expect(notionsOf({ text: `footballer ballxxxxx${FILLER}` }, "en")).toEqual({ foot: 0.8 });
});

test("a compound gives each of its words, with a joining letter or a ligature", () => {
  expect(notionsOf({ text: `Arbeitsmarkt${FILLER}` }, "de")).toEqual({ work: 1, market: 1 });
  expect(notionsOf({ text: `Marktstraße${FILLER}` }, "de")).toEqual({ market: 1, street: 1 });
});

test("a phrase may have a function word in it, but no end of a block", () => {
  expect(notionsOf({ text: `rate of return${FILLER}` }, "en")).toEqual({ rate: 1, yield: 1 });
  expect(notionsOf({ text: `rate\nreturn${FILLER}` }, "en")).toEqual({ rate: 1 });
});

test("an unspaced run is cut into its longest words, and a lone character counts less", () => {
  expect(notionsOf({ text: "今晚的世界杯" }, "zh")).toEqual({ world: 1, cup: 0.4 });
});

test("a count is weighed by its section and damped, and what is slight beside the rest is dropped", () => {
  const html = `<title>ball</title><nav>gift</nav><p>football${FILLER}`;
  expect(notionsOf({ html }, "en")).toEqual({ ball: 32, foot: 1 });
  expect(notionsOf({ html: html.replace("ball", "") }, "en")).toEqual({ foot: 1, present: 0.5 });
});

test("the share of known words leaves numbers out", () => {
  expect(table.notionsOf(documentOf({ text: `ball of qqq zzz${FILLER}` }, "en")).knownShare).toBe(0.5);
});

test("a page past the kernel's usual room is read whole, and leaves nothing for the next", () => {
  const text = `${"qqqqqqqqqqqqqqqqqqqq ".repeat(15_000)} football`;
  expect(notionsOf({ text }, "en")).toEqual({ foot: 1 });
  expect(notionsOf({ text: `ball${FILLER}` }, "en")).toEqual({ ball: 1 });
});

test("a table with no free slot still says no", () => {
  const full = new WordTable({ ...state, entries: Int32Array.from({ length: 64 }, (_, at) => hashText(`${at}`) | 1) });
  const text = Array.from({ length: 500 }, (_, at) => `word${at}`).join(" ");
  expect(notionsOf({ text }, "en", full)).toEqual({});
});

test("the words' credits add up to the page's score", () => {
  const parts = fc.array(fc.constantFrom(...ENTRIES.map(([, words]) => words), " ", " ", "\n", "s"), { maxLength: 40 });
  const weightOf = (notion) => notion - 4;
  fc.assert(
    fc.property(parts, fc.constantFrom("en", "de", "zh", undefined), (words, language) => {
      const document = documentOf({ text: words.join("") }, language);
      const { present, weights } = table.notionsOf(document);
      const score = present.reduce((sum, notion) => sum + weights[notion] * weightOf(notion), 0);
      const credits = new Float32Array(document.words.count);
      table.attribute(document, weightOf, credits);
      expect(credits.reduce((sum, credit) => sum + credit, 0)).toBeCloseTo(score, 3);
    }),
  );
});
