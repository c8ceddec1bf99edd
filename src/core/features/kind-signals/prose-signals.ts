import { unitAt } from "../../text/characters.js";
import { NUMBER } from "../../text/word-codes.js";
import type { Document } from "../document.js";
import type { TokenSink } from "../tokens/token-source.js";
import { Measure } from "./measure.js";
import { PRICE } from "./structure-signals.js";

/** Each mark with its forms in other scripts. */
const MARKS = Object.entries({
  stops: ".。।۔",
  commas: ",，、،",
  questions: "?？؟",
  exclamations: "!！",
  colons: ":：",
  quotes: '"“”„«»「',
  brackets: "(（[",
  dashes: "-–—",
  dividers: "|•·›>/",
  ellipses: "…",
  percents: "%",
  "at-signs": "@",
}).map(([name, forms]) => ({ forms, measure: new Measure(name) }));
const MARK_OF_UNIT = new Map(MARKS.flatMap(({ forms }, mark) => [...forms].map((form) => [form.charCodeAt(0), mark])));
const NUMBERS = new Measure("numbers");
const CAPITALS = new Measure("capital-tenths");
const REPEATS = new Measure("repeat-tenths");
const PRICES = new Measure("prices");
const TIMES = new Measure("times");
const CUT_OFF = new Measure("cut-off");
const TIME = /\d:\d\d/g;
const DOTS = /\.\.\./g;
const CAPITAL = /\p{Lu}/uy;

/** How the opening of a text is written, in any language: its punctuation, numbers, capitals and repeated words. */
export function addProseSignals({ words }: Document, sink: TokenSink, limit: number): void {
  const { source, starts, ends, forms, hashes } = words;
  const first = words.blocks.findIndex((block) => block >= 0);
  if (first < 0) return;
  const end = Math.min(words.count, first + limit);
  const marks = MARKS.map(() => 0);
  let [numbers, capitals] = [0, 0];
  for (let word = first; word < end; word++) {
    CAPITAL.lastIndex = starts[word]!;
    if (forms[word] === NUMBER) numbers++;
    else if (CAPITAL.test(source)) capitals++;
    for (let at = ends[word]!; word + 1 < end && at < starts[word + 1]!; at++) {
      const mark = MARK_OF_UNIT.get(unitAt(source, at));
      if (mark !== undefined) marks[mark]!++;
    }
  }
  const count = end - first;
  const text = source.slice(starts[first], ends[end - 1]);
  for (const [mark, { measure }] of MARKS.entries()) measure.addCount(sink, Math.round((marks[mark]! * limit) / count));
  NUMBERS.addCount(sink, Math.round((numbers * limit) / count));
  CAPITALS.addLevel(sink, Math.round((10 * capitals) / count));
  REPEATS.addLevel(sink, Math.round(10 - (10 * new Set(hashes.subarray(first, end)).size) / count));
  PRICES.addCount(sink, text.match(PRICE)?.length ?? 0);
  TIMES.addCount(sink, text.match(TIME)?.length ?? 0);
  CUT_OFF.addCount(sink, text.match(DOTS)?.length ?? 0);
}
