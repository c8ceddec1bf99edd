import { openKernel, tallyArrays } from "../../kernel-arrays.js";
import { PageKernel, type Room, wordArrays } from "../../page/page-kernel.js";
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
const NUMBERS = new Measure("numbers");
const CAPITALS = new Measure("capital-tenths");
const REPEATS = new Measure("repeat-tenths");
const PRICES = new Measure("prices");
const TIMES = new Measure("times");
const CUT_OFF = new Measure("cut-off");
const TIME = /\d:\d\d/g;
const DOTS = /\.\.\./g;
const CAPITAL = /^\p{Lu}/u;

interface ProseExports
  extends Record<"countNumbers" | "countCapitals" | "countDifferent", (first: number, end: number) => number> {
  countMarks(first: number, end: number): void;
}

type ProseKernel = ProseExports & { readonly arrays: { markCounts: Int32Array } };

const counter = new PageKernel(openProse);

/** How the opening of a text is written, in any language: its punctuation, numbers, capitals and repeated words. */
export function addProseSignals(document: Document, sink: TokenSink, limit: number): void {
  const { source, starts, ends, blocks, count: wordCount } = document.words;
  let first = 0;
  while (first < wordCount && blocks[first]! < 0) first++;
  const end = Math.min(wordCount, first + limit);
  const count = end - first;
  if (count === 0) return;
  const kernel = counter.holding(document);
  kernel.countMarks(first, end);
  for (let mark = 0; mark < MARKS.length; mark++) {
    MARKS[mark]!.measure.addCount(sink, Math.round((kernel.arrays.markCounts[mark + 1]! * limit) / count));
  }
  NUMBERS.addCount(sink, Math.round((kernel.countNumbers(first, end) * limit) / count));
  CAPITALS.addLevel(sink, Math.round((10 * kernel.countCapitals(first, end)) / count));
  REPEATS.addLevel(sink, Math.round(10 - (10 * kernel.countDifferent(first, end)) / count));
  const text = source.slice(starts[first], ends[end - 1]);
  PRICES.addCount(sink, text.match(PRICE)?.length ?? 0);
  TIMES.addCount(sink, text.includes(":") ? (text.match(TIME)?.length ?? 0) : 0);
  CUT_OFF.addCount(sink, text.match(DOTS)?.length ?? 0);
}

function openProse(room: Room): ProseKernel {
  const marksOfUnits = new Uint8Array(0x10000);
  for (const [mark, { forms }] of MARKS.entries())
    for (const form of forms) marksOfUnits[form.charCodeAt(0)] = mark + 1;
  return openKernel(
    "prose",
    { isCapital: (...units: number[]): boolean => CAPITAL.test(String.fromCharCode(...units)) },
    {
      ...wordArrays(room),
      ...tallyArrays(room.words),
      marksOfUnits,
      markCounts: [Int32Array, MARKS.length + 1],
      capitalUnits: [Uint8Array, 0x10000],
      weights: [Float32Array, room.words],
    },
  );
}
