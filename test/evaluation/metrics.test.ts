import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/learners/random.js";
import { differenceInterval, f1Interval, shareInterval } from "../../src/evaluation/intervals.js";
import { measure } from "../../src/evaluation/measure.js";
import { outcome, times } from "./outcomes.js";

const near = (value: unknown, digits = 9) =>
  JSON.parse(JSON.stringify(value), (_key, part) => (typeof part === "number" ? expect.closeTo(part, digits) : part));

describe("worked by hand", () => {
  test("one label a page", () => {
    const pairs = ["cat cat", "cat cat", "cat dog", "dog dog", "dog cat", "dog cat", "eel dog"];
    const metrics = measure([...pairs.map((pair) => outcome(pair.slice(0, 3), pair.slice(4))), outcome("cat", "")]);
    expect(metrics).toMatchObject({ pages: 8, accuracy: 3 / 8, severalLabels: false, unanswered: { empty: 1 } });
    expect(metrics.classes).toEqual([
      { label: "cat", pages: 4, answers: 4, right: 2, precision: 1 / 2, recall: 1 / 2, f1: 1 / 2 },
      { label: "dog", pages: 3, answers: 3, right: 1, precision: 1 / 3, recall: 1 / 3, f1: 1 / 3 },
      { label: "eel", pages: 1, answers: 0, right: 0, precision: 0, recall: 0, f1: 0 },
    ]);
    expect(metrics.micro).toEqual({ precision: 3 / 7, recall: 3 / 8, f1: 6 / 15 });
    expect(metrics.macro.f1).toBeCloseTo(5 / 18);
    expect(metrics.confusion).toContainEqual({ label: "dog", answer: "cat", pages: 2 });
    expect(metrics.confusion).toContainEqual({ label: "cat", answer: null, pages: 1 });
    expect(metrics.levels).toEqual([]);
  });

  test("several labels a page", () => {
    const metrics = measure([outcome("a b", "b a"), outcome("a b", "a c"), outcome("a", "c a"), outcome("b c", "b")]);
    expect(metrics).toMatchObject({ accuracy: 3 / 4, exactMatch: 1 / 4, severalLabels: true });
    expect(metrics.micro).toEqual({ precision: 5 / 7, recall: 5 / 7, f1: 5 / 7 });
    expect(metrics.macro.f1).toBeCloseTo((1 + 4 / 5 + 0) / 3);
    expect(metrics.confusion.filter(({ label, answer }) => label !== answer)).toEqual([
      { label: "b", answer: "c", pages: 1 },
      { label: null, answer: "c", pages: 1 },
      { label: "c", answer: null, pages: 1 },
    ]);
  });

  test("a sibling or a parent is right at the roots' level alone, and a parent is no mistake", () => {
    const metrics = measure([
      outcome("S/tennis", "S/tennis"),
      outcome("S/tennis", "S/golf=0.6"),
      outcome("S/golf", "S=0.9"),
      outcome("Food", "S/golf=0.7"),
    ]);
    expect(metrics.levels).toEqual(
      near([
        { level: 1, accuracy: 3 / 4, microF1: 3 / 4, macroF1: 3 / 7 },
        { level: 2, accuracy: 1 / 4, microF1: 1 / 4, macroF1: 2 / 9 },
      ]),
    );
    expect(metrics.mistakes.map(({ labels, score }) => [labels[0], score])).toEqual([
      ["Food", 0.7],
      ["S/tennis", 0.6],
    ]);
  });

  test("answers finer than the labels are judged at the labels' depth", () => {
    const coarse = measure([outcome("S", "S/tennis S/golf"), outcome("Food", "S/golf=0.4")]);
    expect(coarse).toMatchObject({ accuracy: 1 / 2, severalLabels: false, calibration: null });
    expect(coarse.mistakes).toMatchObject([{ answer: "S/golf", score: 0.4 }]);
    const mixed = [outcome("S/*", "S/golf"), outcome("S", "S/golf"), outcome("S S/golf", "S/golf")];
    expect(mixed.map((one) => measure([one, outcome("S/golf", "")]).exactMatch)).toEqual([0.5, 0, 0.5]);
  });

  test("calibration weighs each bin by its answers", () => {
    const answers = ["a=1", "a=0.9", "b=0.95", "a=0.55"];
    expect(measure(answers.map((answer) => outcome("a", answer))).calibration).toEqual(
      near({
        error: (3 * (0.95 - 2 / 3) + 0.45) / 4,
        brier: (0 + 0.01 + 0.9025 + 0.2025) / 4,
        bins: [
          { from: 0.5, to: 0.6, answers: 1, meanScore: 0.55, right: 1 },
          { from: 0.9, to: 1, answers: 3, meanScore: 0.95, right: 2 / 3 },
        ],
      }),
    );
  });

  test("a label may have the name of a property of objects", () => {
    const metrics = measure([outcome("__proto__", "__proto__"), outcome("constructor", "__proto__")]);
    expect(metrics.classes.map(({ label, recall }) => `${label} ${recall}`)).toEqual(["__proto__ 1", "constructor 0"]);
  });
});

describe("beside scikit-learn", () => {
  // Printed by bench/peers/metrics.py.
  const cases = JSON.parse(readFileSync(new URL("../fixtures/sklearn-metrics.json", import.meta.url), "utf8"));
  const measured = ({ labels, answers, scores }) =>
    measure(
      labels.map((own, at) =>
        outcome([...own].join(" "), [...answers[at]].map((answer) => `${answer}=${scores?.[at] ?? 1}`).join(" ")),
      ),
    );

  test.each(["one", "several"])("precision, recall and F1 agree: %s", (name) => {
    const { exactMatch, micro, macro, classes } = measured(cases[name]);
    expect(exactMatch).toBeCloseTo(cases[name].exactMatch, 9);
    expect([micro, macro].map(Object.values)).toEqual(near([cases[name].micro, cases[name].macro]));
    expect(classes.map((own) => [own.precision, own.recall, own.f1, own.pages])).toEqual(near(cases[name].classes));
  });

  test("the confusion matrix, Wilson's interval and the calibration curve agree", () => {
    const { confusion, intervals, calibration } = measured(cases.one);
    const count = (label, answer) => confusion.find((cell) => cell.label === label && cell.answer === answer)?.pages;
    const matrix = [..."abcdef"].map((label) => [..."abcdef"].map((answer) => count(label, answer) ?? 0));
    expect(matrix).toEqual(cases.one.confusion);
    expect(Object.values(intervals.accuracy)).toEqual(near(cases.one.wilson));
    expect(calibration.brier).toBeCloseTo(cases.one.brier, 9);
    const curve = [calibration.bins.map((bin) => bin.right), calibration.bins.map((bin) => bin.meanScore)];
    expect(curve).toEqual(near(cases.one.curve));
  });
});

describe("intervals", () => {
  const mark = (isRight: boolean, site?: string) => ({ site, part: Number(isRight), whole: 1 });

  test("all right or all wrong still leaves doubt", () => {
    expect(shareInterval(times(10, () => mark(true)))).toEqual(near({ low: 0.7225, high: 1 }, 3));
    expect(shareInterval(times(10, () => mark(false)))).toEqual(near({ low: 0, high: 0.2775 }, 3));
    expect(shareInterval([mark(true)])).toEqual(near({ low: 0.2065, high: 1 }, 3));
  });

  test("the pages of a single site count one by one", () => {
    expect(shareInterval(times(10, (at) => mark(at < 8, "a.com")))).toEqual(near({ low: 0.4902, high: 0.9433 }, 3));
  });

  test("they hold the truth about 95 times in 100, though a site's pages are right or wrong together", () => {
    const random = new Random(1);
    const held = { accuracy: 0, f1: 0, difference: 0, ignoringSites: 0 };
    for (let trial = 0; trial < 400; trial++) {
      const chances = times(40, () => (random.next() < 0.75 ? 0.95 : 0.35));
      const draw = () => chances.flatMap((chance, site) => times(10, () => mark(random.next() < chance, `${site}`)));
      const marks = draw();
      const holds = ({ low, high }, truth = 0.8) => Number(low <= truth && truth <= high) / 400;
      held.accuracy += holds(shareInterval(marks));
      held.f1 += holds(f1Interval(marks.map(({ site, part }) => ({ site, part: 2 * part, whole: 2 }))));
      held.difference += holds(differenceInterval(marks, draw()), 0);
      held.ignoringSites += holds(shareInterval(marks.map((one) => ({ ...one, site: undefined }))));
    }
    for (const name of ["accuracy", "f1", "difference"]) expect(Math.abs(held[name] - 0.95), name).toBeLessThan(0.035);
    expect(held.ignoringSites).toBeLessThan(0.75);
  });
});
