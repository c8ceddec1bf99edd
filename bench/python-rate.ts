// The Python package beside the command, from a JSON Lines file to one of results, on one thread and on the default.
// Usage: npx tsx bench/python-rate.ts DATA_FOLDER [--rounds 3]

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { packageFile } from "../dist/package-file.js";
import { dataFolder } from "./support/data-folder.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";

const LEAST_RATIO = 0.8;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" } },
});

/** Python's own reading and writing of JSON count against the package. */
const PROGRAM = `
import json, sys, webtaxon
source, target, *threads = sys.argv[1:]
with webtaxon.Classifier(threads=int(threads[0]) if threads else None) as classifier:
    with open(source, encoding="utf-8") as lines, open(target, "w") as output:
        output.writelines(json.dumps(result) + "\\n" for result in classifier.classify_all(map(json.loads, lines)))`;

interface Timing {
  seconds: number;
  cpu: number;
}

/** From start-up to the end. The shell's `time` counts the processor time of child processes too. */
function time(command: string[]): Timing {
  const env = { ...process.env, PYTHONPATH: packageFile("python/src"), TIMEFORMAT: "%R %U %S", LC_ALL: "C" };
  const { status, stderr } = spawnSync("bash", ["-c", 'time "$@"', "bash", ...command], { env, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const [seconds, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number) as [number, number, number];
  return { seconds, cpu: user + system };
}

function resultsIn(path: string): unknown[] {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).map(({ status, topics }) => [status, topics]);
}

const data = dataFolder(positionals[0]);
const inputs = {
  texts: ["train", "dev", "unlabelled"].flatMap((name) => readRows(data, `web/${name}`)),
  pages: Array.from({ length: 4 }, () => readRows(data, "pages/dev")).flat(),
};
const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
const [source, ofCommand, ofPackage] = ["rows", "command", "package"].map((name) => join(folder, `${name}.jsonl`));
const lines: (string | number)[][] = [];
let least = Number.POSITIVE_INFINITY;
try {
  for (const [name, rows] of Object.entries(inputs)) {
    writeFileSync(source!, "");
    for (const { url, html, text } of rows)
      writeFileSync(source!, `${JSON.stringify({ url, html, text })}\n`, { flag: "a" });
    for (const threads of [["1"], []]) {
      const classify = [process.execPath, packageFile("dist/cli/main.js"), "classify", source!, "-q", "-o", ofCommand!];
      const rounds = Array.from({ length: Number(flags.rounds) }, () => ({
        command: time([...classify, ...threads.flatMap((count) => ["--threads", count])]),
        python: time(["python3", "-c", PROGRAM, source!, ofPackage!, ...threads]),
      }));
      if (!isDeepStrictEqual(resultsIn(ofCommand!), resultsIn(ofPackage!))) throw new Error("The results differ.");
      const rates = (key: keyof Timing): [number, number, number] => {
        const command = rows.length / median(rounds.map((round) => round.command[key]));
        const python = rows.length / median(rounds.map((round) => round.python[key]));
        return [command, python, python / command];
      };
      least = Math.min(least, rates("seconds")[2]);
      lines.push([`${rows.length} ${name}`, threads[0] ?? "default", ...rates("seconds"), ...rates("cpu")]);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
const columns = (unit: string): string[] => [`command, ${unit}`, "Python", "ratio"];
printTable(["input", "threads", ...columns("rows a second"), ...columns("rows a CPU second")], lines);
console.log(`Target (${LEAST_RATIO}): ${least >= LEAST_RATIO ? "met" : "missed"}, with the same results.`);
process.exitCode = least >= LEAST_RATIO ? 0 : 1;
