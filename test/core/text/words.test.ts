import fc from "fast-check";
import { expect, it } from "vitest";
import { hashText } from "../../../src/core/text/hash.js";
import { loadStemmer } from "../../../src/core/text/stemmer.js";
import { loadStopWords } from "../../../src/core/text/stop-words.js";
import { splitWords, WordList } from "../../../src/core/text/word-list.js";

it.each([
  ["Știință Ştiinţă Stiinta S\u0326tiint\u0326a\u0306", "stiinta stiinta stiinta stiinta"],
  ["l'œuf, Straße; İSTANBUL ıslak Łódź", "l oeuf strasse istanbul islak lodz"],
  ["Ёлка и ΟΔΌΣ οδός", "елка и οδοσ οδοσ"],
  ["كتاب\u200cهاي کتابهای ۱۴۰۰", "کتابهای کتابهای 1400"],
  ["北京大学 的 iPhone手机", "北京 京大 大学 的 iphone 手机"],
  ["サーバー、ไทย", "サー ーバ バー ไท ทย"],
  ["हिन्दी 한국어 Ｗｅｂ", "हिन्दी 한국어 web"],
  ["soft\u00adware 😀 mp3 __proto__", "software mp3 proto"],
])("splits and folds %s", (text, expected) => {
  expect(splitWords(text).join(" ")).toBe(expected);
});

it("hashes each word as its folded string", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)) }),
      (text) => {
        const words = new WordList().read(text);
        expect([...words.hashes.subarray(0, words.count)]).toEqual(splitWords(text).map((word) => hashText(word)));
      },
    ),
    { numRuns: 5000 },
  );
});

it("stems by language, and leaves other languages' words alone", async () => {
  const [snowball, paiceHusk] = await Promise.all([loadStemmer("snowball"), loadStemmer("paice-husk")]);
  expect([snowball("running", "en"), snowball("bancilor", "ro"), snowball("running", "ko")]).toEqual([
    "run",
    "banc",
    "running",
  ]);
  expect(paiceHusk("maximum", "en")).toBe("maxim");
});

it("folds stop words", async () => {
  expect(loadStopWords().get("ro")).toContain("si");
});

it("gives a text's first words alike with a limit, and after the splitter's memory has grown", () => {
  const text = "Straße 12, 北京大学 naïve x ".repeat(5000);
  const wordsOf = ({ count, hashes, starts, ends, forms }: WordList) =>
    Array.from({ length: count }, (_, at) => [hashes[at], starts[at], ends[at], forms[at]]);
  const short = wordsOf(new WordList().read(text.slice(0, 100), 9));
  const all = wordsOf(new WordList().read(text));
  expect(all).toHaveLength(7 * 5000);
  expect(all.slice(0, 9)).toEqual(short);
  for (let most = 0; most < 9; most++) expect(wordsOf(new WordList().read(text, most))).toEqual(short.slice(0, most));
});
