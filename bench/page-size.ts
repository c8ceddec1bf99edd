// The cost of a page ten times as large, for each shape of markup that makes parsers quadratic. Linear is 10.

import { readPage } from "../dist/core/page/read-page.js";
import { loadModel } from "../dist/index.js";
import { cpuSeconds } from "./support/cpu-seconds.js";
import { printTable } from "./support/print-table.js";

const SMALL_BYTES = 500_000;
const ROUNDS = 7;

/** What a page opens with, and what it then repeats. */
const SHAPES: Record<string, [opening: string, repeated: string]> = {
  "nested elements": ["", "<div><span>"],
  "nested elements, then stray end tags": ["<div>".repeat(5000), "</li></b></x-y>"],
  "unclosed list items and cells": ["<table><ul>", "<li><td colspan=999999999><p>"],
  "an unclosed tag": ["<p>text<a ", "a=b "],
  "an unclosed quote": ['<p>text<a href="', "x > y "],
  "an unclosed comment": ["<p>text<!--", "- -- <p> "],
  "an unclosed script": ["<script><!--", "</scrip <script "],
  "> inside attributes": ["", '<i title="a > b"></i>'],
  "lone < signs": ["<nav>", "< <<1 "],
  "broken entities": ["<nav>", "&amp&#x&notanentity"],
  "one endless word": ["<p>", "abcdefghij"],
  "Chinese without punctuation": ["<p>", "北京大学足球"],
  "a menu of links": ["<nav>", "<a href=/x class=item>Item</a> "],
  "hidden text": ["", "<p hidden>casino bonus</p>"],
  "meta and noscript tags": ["", "<meta name=rating content=x><noscript></noscript>"],
};

const model = await loadModel();

function growth(work: (html: Buffer) => unknown, [opening, repeated]: [string, string]): [number, number] {
  const [small, large] = [1, 10].map((factor) => {
    const html = Buffer.from(opening + repeated.repeat((factor * SMALL_BYTES) / Buffer.byteLength(repeated)));
    const pass = (): void => {
      for (let time = 0; time < 10 / factor; time++) work(html);
    };
    return (Math.min(...Array.from({ length: ROUNDS }, () => cpuSeconds(pass))) * factor) / 10;
  });
  return [1000 * large!, large! / small!];
}

printTable(
  ["shape", "classify 5 MB, ms", "over 0.5 MB", "read all of 5 MB, ms", "over 0.5 MB"],
  Object.entries(SHAPES).map(([name, shape]) => [
    name,
    ...growth((html) => model.classify({ html }), shape),
    ...growth((html) => readPage({ html }), shape),
  ]),
);
