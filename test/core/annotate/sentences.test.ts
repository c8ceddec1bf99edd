import fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentences } from "../../../src/core/annotate/sentences.js";
import type { InputRow } from "../../../src/core/row.js";
import { documentOf } from "../../support/training-pages.js";

function sentencesOf(row: string | InputRow) {
  const { words } = documentOf(row);
  return splitSentences(words).map(({ first, end }) => words.source.slice(words.starts[first], words.ends[end - 1]));
}

test.each([
  ['It rains. "Does it?" Yes! Well… Fine', ["It rains", "Does it", "Yes", "Well", "Fine"]],
  ["Dr. Ionescu met J. K. Smith. They left.", ["Dr. Ionescu met J. K. Smith", "They left"]],
  [
    "It costs 3.50 at example.com, approx. a third. I don't. You do.",
    ["It costs 3.50 at example.com, approx. a third", "I don't", "You do"],
  ],
  ["Stau pe str. Unirii nr. 5. Vino mâine.", ["Stau pe str. Unirii nr. 5", "Vino mâine"]],
  ["eu dau licenta. tu dai bacul", ["eu dau licenta", "tu dai bacul"]],
  ["¿Dónde está la Sra. López? ¡Aquí!", ["Dónde está la Sra. López", "Aquí"]],
  ["Přijel 5. května. Pak odjel.", ["Přijel 5. května", "Pak odjel"]],
  ["کجا هستی؟ در خانه هستم. بیا", ["کجا هستی", "در خانه هستم", "بیا"]],
  ["今天下雨。明天晴天", ["今天下雨", "明天晴天"]],
  ["Home | About us • Contact", ["Home", "About us", "Contact"]],
  ["", []],
])("%j is split where a reader would split it", (text, sentences) => {
  expect(sentencesOf(text)).toEqual(sentences);
});

test("a sentence runs through links and emphasis, but never into another block or field", () => {
  const html = `<title>Our club</title><meta name="description" content="Tennis for all">
    <h1>Welcome</h1><p>We <a href="/">play</a> on <b>clay</b> courts<ul><li>Prices<li>Hours</ul>`;
  expect(sentencesOf({ html })).toEqual([
    "Our club",
    "Tennis for all",
    "Welcome",
    "We play on clay courts",
    "Prices",
    "Hours",
  ]);
});

test("every word of any text is in exactly one sentence", () => {
  const piece = fc.constantFrom("Dr", "a", "Word", "5", ".", ". ", "? ", " ", "\n", "。", "中", '"');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const { words } = documentOf(pieces.join(""));
      const covered = splitSentences(words).flatMap(({ first, end }) =>
        Array.from({ length: end - first }, (_, at) => first + at),
      );
      expect(covered).toEqual([...Array(words.count).keys()]);
    }),
  );
});
