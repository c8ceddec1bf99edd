// What each way of reading a page is worth. Usage: npx tsx bench/ideas.ts DATA [--sets dmoz,webkb,pages]
import { parseArgs } from "node:util";
import { evaluate } from "../dist/evaluation/evaluate.js";
import type { Evaluation } from "../dist/evaluation/evaluation.js";
import { type TrainOptions, train } from "../dist/train/train.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { reportTarget } from "./support/training-run.js";

const SETS = new Map([
  ["dmoz", ["dmoz/train", "dmoz/test"]],
  ["webkb", ["webkb/train", "webkb/test"]],
  ["pages", ["pages/train", "pages/dev"]],
]);

const SVM: TrainOptions = { learner: "svm", stemmer: "snowball" };
const LINKS: TrainOptions = { preset: "two-phase-links" };

/** Each adds to the one above it, but for grammar: it replaces the terms, and blocks build on sections again. */
const IDEAS = new Map<string, TrainOptions>([
  ["flat text", { ...SVM, sections: { title: 1, heading: 1, emphasis: 1, anchor: 1, body: 1 } }],
  ["sections", SVM],
  ["grammar", { preset: "grammar", learner: "svm", weighting: "tfidf-plus-one" }],
  ["blocks", { preset: "two-phase" }],
  ["address, shape and opening", { ...LINKS, linkRatio: 0, neighbours: false, siteTopics: false }],
  ["link vectors", { ...LINKS, neighbours: false, siteTopics: false }],
  ["neighbours", { ...LINKS, siteTopics: false }],
  ["the site's topics", LINKS],
]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string", default: [...SETS.keys()].join() } },
});
const folder = dataFolder(positionals[0]);
const sets = values.sets.split(",");
const unknown = sets.find((set) => !SETS.has(set));
if (unknown !== undefined) throw new Error(`There is no set "${unknown}". Choose from ${[...SETS.keys()].join(", ")}.`);

const columns = new Map<string, Evaluation[]>();
for (const set of sets) {
  const [training, test] = SETS.get(set)!.map((name) => readRows(folder, name));
  const column: Evaluation[] = [];
  for (const [idea, options] of IDEAS) {
    const model = await train(training!, { ...options, answers: "one" });
    const evaluation = await evaluate(test!, { model, threads: 1 });
    console.error(`${set}, ${idea}: ${figuresOf(evaluation)} on ${evaluation.pages} pages`);
    column.push(evaluation);
  }
  columns.set(set, column);
}
printTable(
  ["accuracy / macro-F1", ...sets],
  [...IDEAS.keys()].map((idea, row) => [idea, ...sets.map((set) => figuresOf(columns.get(set)![row]!))]),
);
const webkb = columns.get("webkb")?.at(-1);
if (webkb) reportTarget("WebKB accuracy 0.90 and macro-F1 0.60", webkb.accuracy >= 0.9 && webkb.macro.f1 >= 0.6);

function figuresOf({ accuracy, macro }: Evaluation): string {
  return `${accuracy.toFixed(3)} / ${macro.f1.toFixed(3)}`;
}
