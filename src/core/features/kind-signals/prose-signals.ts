import { unitAt } from "../../text/characters.js";
import { NUMBER } from "../../text/word-codes.js";
import { enlarged } from "../../typed-arrays.js";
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
/** For each UTF-16 unit, 1 more than its place among the marks, or 0. */
const MARK_OF_UNIT = new Uint8Array(0x10000);
for (const [mark, { forms }] of MARKS.entries()) for (const form of forms) MARK_OF_UNIT[form.charCodeAt(0)] = mark + 1;
const NUMBERS = new Measure("numbers");
const CAPITALS = new Measure("capital-tenths");
const REPEATS = new Measure("repeat-tenths");
const PRICES = new Measure("prices");
const TIMES = new Measure("times");
const CUT_OFF = new Measure("cut-off");
const TIME = /\d:\d\d/g;
const DOTS = /\.\.\./g;
const CAPITAL = /\p{Lu}/uy;
/** For each unit that has begun a word: 1 if it is a capital, else -1. A surrogate alone does not tell. */
const capitalUnits = new Int8Array(0x10000);
/** A hash table of the different words. */
let seen = new Int32Array(512);

/** How the opening of a text is written, in any language: its punctuation, numbers, capitals and repeated words. */
export function addProseSignals({ words }: Document, sink: TokenSink, limit: number): void {
  const { source, starts, ends, forms, hashes } = words;
  const first = words.blocks.findIndex((block) => block >= 0);
  if (first < 0) return;
  const end = Math.min(words.count, first + limit);
  const marks = MARKS.map(() => 0);
  let [numbers, capitals] = [0, 0];
  for (let word = first; word < end; word++) {
    if (forms[word] === NUMBER) numbers++;
    else if (isCapitalAt(source, starts[word]!)) capitals++;
    for (let at = ends[word]!; word + 1 < end && at < starts[word + 1]!; at++) {
      const mark = MARK_OF_UNIT[unitAt(source, at)]!;
      if (mark > 0) marks[mark - 1]!++;
    }
  }
  const count = end - first;
  const text = source.slice(starts[first], ends[end - 1]);
  for (const [mark, { measure }] of MARKS.entries()) measure.addCount(sink, Math.round((marks[mark]! * limit) / count));
  NUMBERS.addCount(sink, Math.round((numbers * limit) / count));
  CAPITALS.addLevel(sink, Math.round((10 * capitals) / count));
  REPEATS.addLevel(sink, Math.round(10 - (10 * countDifferent(hashes, first, end)) / count));
  PRICES.addCount(sink, text.match(PRICE)?.length ?? 0);
  TIMES.addCount(sink, text.match(TIME)?.length ?? 0);
  CUT_OFF.addCount(sink, text.match(DOTS)?.length ?? 0);
}

function isCapitalAt(text: string, at: number): boolean {
  const unit = unitAt(text, at);
  if (capitalUnits[unit] === 0 || unit >> 11 === 0xd800 >> 11) {
    CAPITAL.lastIndex = at;
    capitalUnits[unit] = CAPITAL.test(text) ? 1 : -1;
  }
  return capitalUnits[unit] === 1;
}

function countDifferent(hashes: Int32Array, first: number, end: number): number {
  const mask = (2 << (32 - Math.clz32(end - first))) - 1;
  seen = enlarged(seen, mask + 1).fill(-1, 0, mask + 1);
  let different = 0;
  for (let word = first; word < end; word++) {
    let slot = (hashes[word]! >>> 8) & mask;
    while (seen[slot]! >= 0 && hashes[seen[slot]!] !== hashes[word]) slot = (slot + 1) & mask;
    if (seen[slot]! < 0) different++;
    seen[slot] = word;
  }
  return different;
}
