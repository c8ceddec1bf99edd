// Time and peak memory of `webtaxon train` on dmoz and on ten times as many pages.
// Usage: npx tsx bench/training-scale.ts DATA_FOLDER [--times 10] [--learners default,svm]
import { appendFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Random } from "../dist/core/learners/random.js";
import { loadClassifier } from "../dist/core/model/load-model.js";
import type { TrainingSummary } from "../dist/train/training-summary.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";
import { jsonLines, reportTarget, scratchFile } from "./support/training-run.js";

/** Twelve times as long for ten times the pages. */
const MOST_SLOWDOWN = 1.2;
const MOST_MEGABYTES = 2000;
const SWAPPED_SHARE = 0.3;
/** A word between spaces, which markup seldom is. */
const WORD = /(?<= )([A-Za-z]{4,})(?= )/;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    times: { type: "string", default: "10" },
    learners: { type: "string", default: "default,svm,logistic,perceptron,bayes,rocchio,min-distance" },
  },
});
const times = Number(flags.times);

/** Training drops exact copies, so each further page is from a new site and has words swapped for others of its class. */
function writeEnlarged(path: string, rows: readonly DataRow[]): void {
  const random = new Random(1);
  const pieces = rows.map(({ html = "" }) => html.split(WORD));
  const words = new Map(rows.map(({ labels }) => [labels[0], [] as string[]]));
  for (const [row, { labels }] of rows.entries()) {
    for (let at = 1; at < pieces[row]!.length; at += 2) words.get(labels[0])!.push(pieces[row]![at]!);
  }
  writeFileSync(path, jsonLines(rows));
  for (let copy = 1; copy < times; copy++) {
    const variants = rows.map(({ labels }, row) => {
      const pool = words.get(labels[0])!;
      const swapped = (piece: string, at: number): string =>
        at % 2 === 1 && random.next() < SWAPPED_SHARE ? pool[random.below(pool.length)]! : piece;
      return { url: `http://site${row}-${copy}.com/`, labels, html: pieces[row]!.map(swapped).join("") };
    });
    appendFileSync(path, jsonLines(variants));
  }
}

async function train(path: string, learner: string): Promise<{ pages: number; seconds: number; peak: number }> {
  const out = scratchFile("scale.model");
  const choice = learner === "default" ? [] : ["--learner", learner];
  const command = startCommand(["train", path, "--out", out, "--quiet", ...choice]);
  const seconds = await command.ended;
  const { pages } = (await loadClassifier(out)).parts.content.training as TrainingSummary;
  return { pages, seconds, peak: command.peakMegabytes() };
}

const [smallFile, largeFile] = [scratchFile("small.jsonl"), scratchFile("large.jsonl")];
const dmoz = readRows(dataFolder(positionals[0]), "dmoz/train");
writeFileSync(smallFile, jsonLines(dmoz));
writeEnlarged(largeFile, dmoz);

const rows: (string | number)[][] = [];
let isMet = true;
for (const learner of flags.learners.split(",")) {
  const small = await train(smallFile, learner);
  const large = await train(largeFile, learner);
  const ratio = large.seconds / small.seconds;
  isMet &&= ratio <= MOST_SLOWDOWN * times && large.peak < MOST_MEGABYTES;
  rows.push([learner, small.pages, small.seconds, large.pages, large.seconds, ratio, large.peak]);
  console.error(rows.at(-1)!.join(" "));
}
printTable(["learner", "pages", "CPU s", "pages", "CPU s", "time ratio", "peak memory (MB)"], rows);
reportTarget(`at most ${(MOST_SLOWDOWN * times).toFixed(1)} times as long, under ${MOST_MEGABYTES} MB`, isMet);
