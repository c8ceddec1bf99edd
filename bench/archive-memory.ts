// Peak memory of `webtaxon classify` on a large WARC of real pages, and on a tenth of it.
// A peak depends on when garbage happens to be collected, so each size is run several times.
// Usage: npx tsx bench/archive-memory.ts DATA_FOLDER [--megabytes 2000] [--rounds 7] [--gzip] [--threads N]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { dataFolder } from "./support/data-folder.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";
import { responseRecord, writeArchive } from "./support/warc-file.js";

const MAX_PEAK_MEGABYTES = 500;
const MAX_GROWTH = 1.2;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megabytes: { type: "string", default: "2000" },
    rounds: { type: "string", default: "7" },
    gzip: { type: "boolean" },
    threads: { type: "string" },
  },
});

/** The peak of one run, in megabytes. */
async function peakOf(archive: string, pages: number): Promise<number> {
  const output = `${archive}.jsonl`;
  const threads = flags.threads ? ["--threads", flags.threads] : [];
  const command = startCommand(["classify", archive, "--output", output, ...threads]);
  await command.ended;
  const results = readFileSync(output, "utf8").trimEnd().split("\n");
  rmSync(output);
  const read = results.filter((line) => JSON.parse(line).status !== "failed").length;
  if (read !== pages) throw new Error(`Of ${pages} pages, ${read} were read.`);
  return command.peakMegabytes();
}

async function measure(
  folder: string,
  records: Buffer[],
  megabytes: number,
): Promise<{ megabytes: number; pages: number; peaks: number[] }> {
  const archive = join(folder, flags.gzip ? "pages.warc.gz" : "pages.warc");
  const pages = writeArchive(archive, records, megabytes);
  const peaks: number[] = [];
  for (let round = 0; round < Number(flags.rounds); round++) peaks.push(await peakOf(archive, pages));
  return { megabytes, pages, peaks };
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
    ["archive (MB)", "pages", "median peak (MB)", "lowest", "highest"],
    [tenth, whole].map(({ megabytes, pages, peaks }) => [
      megabytes,
      pages,
      median(peaks),
      Math.min(...peaks),
      Math.max(...peaks),
    ]),
  );
  const growth = median(whole.peaks) / median(tenth.peaks);
  const isMet = Math.max(...whole.peaks) < MAX_PEAK_MEGABYTES && growth <= MAX_GROWTH;
  console.log(`Ten times the archive takes ${growth.toFixed(2)} times the memory.`);
  console.log(`Target (under ${MAX_PEAK_MEGABYTES} MB, at most ${MAX_GROWTH} times): ${isMet ? "met" : "missed"}`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true });
}
