// Peak memory of `webtaxon classify` on Parquet files of one huge row group. Each must be read or refused under 1 GB.
// Usage: npx tsx bench/parquet-memory.ts
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parquetWriteFile } from "hyparquet-writer";
import { printTable } from "./support/print-table.js";
import { startCommand } from "./support/start-command.js";

const MAX_PEAK_MEGABYTES = 1000;
/** Forty million rows take far longer than memory takes to level off. */
const MOST_SECONDS = 45;

const SENTENCE = "Knead the dough, and bake the bread în cuptor și la foc mic. ";
const longTexts = (): string[] => Array.from({ length: 4200 }, (_, row) => `${row} ${SENTENCE.repeat(1600)}`);

const CASES = [
  { name: "40 million equal rows", texts: () => new Array<string>(40e6).fill(SENTENCE), pageSize: 2 ** 20 },
  { name: "420 MB in pages of 1 MB", texts: longTexts, pageSize: 2 ** 20 },
  { name: "420 MB in pages of 120 MB", texts: longTexts, pageSize: 120e6 },
  { name: "420 MB in one page", texts: longTexts, pageSize: 1e9 },
];

async function measure(
  folder: string,
  { name, texts, pageSize }: (typeof CASES)[number],
): Promise<(string | number)[]> {
  const [filename, output] = [join(folder, `${name}.parquet`), join(folder, `${name}.jsonl`)];
  const data = texts();
  parquetWriteFile({
    filename,
    columnData: [{ name: "text", data, type: "STRING" }],
    rowGroupSize: data.length,
    pageSize,
  });
  // Each text is read whole and then cut, so that the run reaches the end of the group in time.
  const command = startCommand(["classify", filename, "--output", output, "--max-bytes", "2KB"]);
  const timer = setTimeout(() => command.child.kill(), MOST_SECONDS * 1000);
  // A refusal and a stop both exit with 1.
  await command.ended.catch(() => undefined);
  clearTimeout(timer);
  const lines = existsSync(output) ? readFileSync(output, "utf8").split("\n").slice(0, -1) : [];
  const isRefused = lines[0]?.includes('"input-too-large"');
  const read = lines.filter((line) => !line.includes('"status":"failed"')).length;
  const peak = command.peakMegabytes();
  if (!(peak < MAX_PEAK_MEGABYTES) || (read === 0 && !isRefused)) process.exitCode = 1;
  return [name, statSync(filename).size / 1e6, isRefused ? "refused" : `${read} of ${data.length}`, peak];
}

const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
try {
  const rows: (string | number)[][] = [];
  for (const one of CASES) rows.push(await measure(folder, one));
  printTable(["row group", "file (MB)", `rows within ${MOST_SECONDS} s`, "peak (MB)"], rows);
  console.log(`Target (read or refused under ${MAX_PEAK_MEGABYTES} MB): ${process.exitCode ? "missed" : "met"}`);
} finally {
  rmSync(folder, { recursive: true });
}
