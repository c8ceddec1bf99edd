// Peak memory of `webtaxon classify` on a large WARC of real pages, and on a tenth of it.
// Usage: npx tsx bench/archive-memory.ts DATA_FOLDER [--megabytes 2000] [--gzip] [--threads N]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";
import { responseRecord, writeArchive } from "./support/warc-file.js";

const MAX_PEAK_MEGABYTES = 500;
const MAX_GROWTH = 1.2;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { megabytes: { type: "string", default: "2000" }, gzip: { type: "boolean" }, threads: { type: "string" } },
});

async function measure(
  folder: string,
  records: Buffer[],
  megabytes: number,
): Promise<{ pages: number; peak: number; rate: number }> {
  const archive = join(folder, flags.gzip ? "pages.warc.gz" : "pages.warc");
  const output = join(folder, `results-${megabytes}.jsonl`);
  const pages = writeArchive(archive, records, megabytes);
  const threads = flags.threads ? ["--threads", flags.threads] : [];
  const start = performance.now();
  const command = startCommand(["classify", archive, "--output", output, ...threads]);
  await command.ended;
  const seconds = (performance.now() - start) / 1000;
  const results = readFileSync(output, "utf8").trimEnd().split("\n");
  const read = results.filter((line) => JSON.parse(line).status !== "failed").length;
  if (read !== pages) throw new Error(`Of ${pages} pages, ${read} were read.`);
  return { pages, peak: command.peakMegabytes(), rate: pages / seconds };
}

const records = readRows(dataFolder(positionals[0]), "pages/dev").map(({ html = "" }, index) =>
  flags.gzip ? gzipSync(responseRecord(html, index)) : responseRecord(html, index),
);
const megabytes = Number(flags.megabytes);
const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
try {
  const tenth = await measure(folder, records, megabytes / 10);
  const whole = await measure(folder, records, megabytes);
  printTable(
    ["archive (MB)", "pages", "peak memory (MB)", "pages a second"],
    [
      [megabytes / 10, tenth.pages, tenth.peak, tenth.rate],
      [megabytes, whole.pages, whole.peak, whole.rate],
    ],
  );
  const growth = whole.peak / tenth.peak;
  const isMet = whole.peak < MAX_PEAK_MEGABYTES && growth <= MAX_GROWTH;
  console.log(`Ten times the archive takes ${growth.toFixed(2)} times the memory.`);
  console.log(`Target (under ${MAX_PEAK_MEGABYTES} MB, at most ${MAX_GROWTH} times): ${isMet ? "met" : "missed"}`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true });
}
