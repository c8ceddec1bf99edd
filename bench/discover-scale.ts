// Time and peak memory of `webtaxon discover` on 10,000 pages and on ten times as many.
// Usage: npx tsx bench/discover-scale.ts DATA_FOLDER [--pages 10000]
import { appendFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";
import { jsonLines, reportTarget, scratchFile } from "./support/training-run.js";

const TIMES = 10;
const MOST_SLOWDOWN = 12;
const MOST_MEGABYTES = 1000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { pages: { type: "string", default: "10000" } },
});
const folder = dataFolder(positionals[0]);
// In 44 languages, so that the vocabulary is as large as it gets.
const texts = ["web/unlabelled", "web/train", "text/weborganizer", "text/genres"].flatMap((name) =>
  readRows(folder, name).map(({ text = "" }) => text),
);

/** There are too few texts, and copies would count as one page, so each page joins two in a way of its own. */
function writePages(path: string, count: number): void {
  writeFileSync(path, "");
  for (let page = 0; page < count; page++) {
    const [first, round] = [(page * 7919) % texts.length, Math.floor(page / texts.length)];
    const [text, more] = [texts[first]!, texts[(first + round + 1) % texts.length]!];
    const html = `<title>${text.slice(0, 60)}</title><main><p>${text.slice(0, 1000)}</p><p>${more.slice(0, 1000)}</p></main>`;
    appendFileSync(path, jsonLines([{ url: `https://site${page}.example/`, html, labels: [] }]));
  }
}

async function measure(pages: number): Promise<{ pages: number; seconds: number; peak: number }> {
  const input = scratchFile("pages.jsonl");
  writePages(input, pages);
  const outputs = ["--out", scratchFile("found.yaml"), "--report", scratchFile("map.html")];
  const command = startCommand(["discover", input, ...outputs, "--quiet"]);
  return { pages, seconds: await command.ended, peak: command.peakMegabytes() };
}

const small = await measure(Number(flags.pages));
const large = await measure(TIMES * Number(flags.pages));
const ratio = large.seconds / small.seconds;
printTable(
  ["pages", "CPU s", "peak memory (MB)"],
  [small, large].map(({ pages, seconds, peak }) => [pages, seconds, peak]),
);
reportTarget(
  `at most ${MOST_SLOWDOWN} times as long, under ${MOST_MEGABYTES} MB; ${ratio.toFixed(1)} times`,
  ratio <= MOST_SLOWDOWN && large.peak < MOST_MEGABYTES,
);
