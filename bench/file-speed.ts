// From a file to a file of results: the whole process in CPU seconds, on one thread, beside the Python that curators run.
// Usage: npx tsx bench/file-speed.ts DATA_FOLDER [--rounds 5] [--copies 8] [--inputs FOLDER]
// With --inputs, the input files and the peer's models are kept there for the next run.

import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { loadClassifier } from "../dist/core/model/load-model.js";
import { dataFolder } from "./support/data-folder.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { runPeer, timePeer } from "./support/run-peer.js";
import { startCommand } from "./support/start-command.js";
import { responseRecord } from "./support/warc-file.js";

const LEAST_RATIO = 1.25;
const MOST_STORING_COST = 3;
const INPUTS = [
  { file: "texts.parquet", peer: "pyarrow + fastText", model: "texts.bin" },
  { file: "pages.warc.gz", peer: "FastWARC + selectolax + fastText", model: "pages.bin" },
  { file: "pages.jsonl", peer: "orjson + selectolax + fastText", model: "pages.bin" },
];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "5" },
    copies: { type: "string", default: "8" },
    inputs: { type: "string" },
  },
});
const data = dataFolder(positionals[0]);
const { mainWords = 0, otherWords = 0 } = (await loadClassifier()).parts.content.reading;
const words = String(mainWords + otherWords);
const scratch = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
const inputs = flags.inputs ?? join(scratch, "inputs");
const output = join(scratch, "results.jsonl");

/** Each copy of a page has an address of its own, so that a directory stores them all. */
function writeInputs(): void {
  mkdirSync(inputs, { recursive: true });
  const [archive, lines] = [join(inputs, "pages.warc.gz"), join(inputs, "pages.jsonl")];
  for (const path of [archive, lines]) writeFileSync(path, "");
  const pages = readRows(data, "pages/dev");
  for (let copy = 0; copy < Number(flags.copies); copy++) {
    for (const [at, page] of pages.entries()) {
      const url = `${(page.url ?? `https://site${at}.example/`).split(/[?#]/)[0]}?copy=${copy}`;
      const html = Buffer.from(page.html ?? "").toString();
      appendFileSync(archive, gzipSync(responseRecord(html, at, url)));
      appendFileSync(lines, `${JSON.stringify({ url, html })}\n`);
    }
  }
  runPeer("file_inputs.py", [data, words, inputs]);
}

function timeOurs(file: string, ...options: string[]): Promise<number> {
  rmSync(output, { force: true });
  return startCommand(["classify", join(inputs, file), "--threads", "1", "--output", output, ...options]).ended;
}

function rowsWritten(): number {
  return readFileSync(output, "utf8").split("\n").length - 1;
}

/** The median of each one's seconds and of their ratio. They take turns, so that the machine's pace falls on both alike. */
async function race(first: () => Promise<number>, second: () => number | Promise<number>): Promise<Race> {
  const rounds: [number, number][] = [];
  for (let round = 0; round < Number(flags.rounds); round++) {
    const seconds = await first();
    const rows = rowsWritten();
    rounds.push([seconds, await second()]);
    if (rowsWritten() !== rows) throw new Error(`One wrote ${rows} rows, and the other ${rowsWritten()}.`);
  }
  const ratios = rounds.map(([one, other]) => other / one);
  return {
    rows: rowsWritten(),
    seconds: [median(rounds.map(([one]) => one)), median(rounds.map(([, other]) => other))],
    ratio: median(ratios),
    range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
  };
}

interface Race {
  rows: number;
  seconds: [number, number];
  ratio: number;
  range: string;
}

try {
  if (!existsSync(join(inputs, "pages.bin"))) writeInputs();
  const table: (string | number)[][] = [];
  let isMet = true;
  for (const { file, peer, model } of INPUTS) {
    const { rows, seconds, ratio, range } = await race(
      () => timeOurs(file),
      () => timePeer("file_speed.py", [join(inputs, file), join(inputs, model), words, output]),
    );
    table.push([file, rows, rows / seconds[0], peer, rows / seconds[1], ratio, range]);
    isMet &&= ratio >= LEAST_RATIO;
  }
  printTable(["input", "rows", "rows a CPU second", "peer", "its rows a CPU second", "ratio", "range"], table);
  const { ratio, range } = await race(
    () => timeOurs("pages.warc.gz"),
    () => timeOurs("pages.warc.gz", "--db", join(mkdtempSync(join(scratch, "db-")), "pages.db")),
  );
  console.log(`With --db the archive costs ${ratio.toFixed(2)} times as much (${range}).`);
  isMet &&= ratio <= MOST_STORING_COST;
  console.log(`Targets (ratios of ${LEAST_RATIO}, --db at most ${MOST_STORING_COST}): ${isMet ? "met" : "missed"}`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true });
}
