// One `webtaxon classify --threads 2` on two archives of real pages, beside two processes with one archive each.
// Usage: npx tsx bench/threads.ts DATA_FOLDER [--megabytes 1000] [--rounds 3]

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { dataFolder } from "./support/data-folder.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";
import { responseRecord, writeArchive } from "./support/warc-file.js";

const LEAST_RATIO = 0.9;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { megabytes: { type: "string", default: "1000" }, rounds: { type: "string", default: "3" } },
});

interface Timing {
  seconds: number;
  cpu: number;
}

/** Runs commands side by side, from their start-up to their end. */
async function time(commands: string[][]): Promise<Timing> {
  const start = performance.now();
  const cpus = await Promise.all(commands.map((args) => startCommand(["classify", ...args]).ended));
  return { seconds: (performance.now() - start) / 1000, cpu: cpus.reduce((sum, cpu) => sum + cpu) };
}

function medianOf(timings: Timing[], key: keyof Timing): number {
  return median(timings.map((timing) => timing[key]));
}

const records = readRows(dataFolder(positionals[0]), "pages/dev").map(({ html = "" }, at) => responseRecord(html, at));
const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
try {
  const archive = join(folder, "pages.warc");
  const outputs = ["threads", "first", "second"].map((name) => join(folder, `${name}.jsonl`));
  const pages = 2 * writeArchive(archive, records, Number(flags.megabytes));
  const threads: Timing[] = [];
  const processes: Timing[] = [];
  for (let round = 0; round < Number(flags.rounds); round++) {
    threads.push(await time([[archive, archive, "--threads", "2", "--output", outputs[0]!]]));
    processes.push(await time(outputs.slice(1).map((output) => [archive, "--threads", "1", "--output", output])));
  }
  const [together, ...apart] = outputs.map((output) => readFileSync(output, "utf8"));
  if (together !== apart.join("")) throw new Error("Threads and processes gave different results.");
  const row = (name: string, timings: Timing[]): (string | number)[] => [
    name,
    pages / medianOf(timings, "seconds"),
    pages / medianOf(timings, "cpu"),
  ];
  printTable(
    ["", "pages a second", "pages a CPU second"],
    [row("two threads", threads), row("two processes", processes)],
  );
  const ratio = medianOf(processes, "seconds") / medianOf(threads, "seconds");
  console.log(`On ${pages} pages, threads reach ${ratio.toFixed(2)} of the processes' rate, with the same output.`);
  console.log(`Target (${LEAST_RATIO}): ${ratio >= LEAST_RATIO ? "met" : "missed"}`);
  process.exitCode = ratio >= LEAST_RATIO ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true });
}
