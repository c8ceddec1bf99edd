import fc from "fast-check";
import { expect, it } from "vitest";
import { hashText } from "../../src/text/hash.js";
import { splitWords } from "../../src/text/split-words.js";
import { loadStemmer } from "../../src/text/stemmer.js";
import { loadStopWords } from "../../src/text/stop-words.js";
import { WordList } from "../../src/text/word-list.js";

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
  expect((await loadStopWords()).get("ro")).toContain("si");
});
