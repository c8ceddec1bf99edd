// What the table of sites answers and adds, and how fast: npx tsx bench/sites.ts DATA_FOLDER
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootOf } from "../dist/core/model/label-tree.js";
import { classifyAll, loadModel, lookup, type Result } from "../dist/index.js";
import { cpuSeconds } from "./support/cpu-seconds.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";

const RATE_ADDRESSES = 500_000;

const folder = dataFolder();
const isRight = ({ labels }: DataRow, { topics: [best] }: Result): boolean =>
  best !== undefined && labels.map(rootOf).includes(rootOf(best.id));

const names = readRows(folder, "sites/names").map((row) => ({ row, result: lookup(row.url!) }));
printTable(
  ["sites/names, by basis", "answers", "right, of those"],
  ["list", "name", "either"].map((basis) => {
    const answers = names.filter(({ result }) => result.status === "ok" && [result.basis, "either"].includes(basis));
    const right = answers.filter(({ row, result }) => isRight(row, result));
    return [basis, answers.length / names.length, right.length / answers.length];
  }),
);

const model = await loadModel();
const lines: (string | number)[][] = [];
for (const name of ["sites/fronts", "sites/firms"]) {
  const rows = readRows<DataRow & { source_label?: string }>(folder, name);
  const alone = rows.map((row) => model.classify(row));
  const leaning: Result[] = [];
  for await (const result of classifyAll(rows, { model, fetch: false, threads: 1 })) leaning.push(result);
  const orSite = leaning.map((result) => ({ ...result, topics: result.siteTopics ?? result.topics }));
  const all = [...rows.keys()];
  const news = all.filter((at) => rows[at]!.source_label === "News");
  for (const [label, places] of [[name, all] as const, ["its News rows", news] as const]) {
    const share = (results: Result[]): number =>
      places.filter((at) => isRight(rows[at]!, results[at]!)).length / places.length;
    if (places.length > 0) lines.push([label, share(alone), share(leaning), share(orSite)]);
  }
}
printTable(["right root", "without the table", "with it", "and siteTopics where not ok"], lines);

// Tranco's hosts, of which the table lacks most, so that the slower model of names does most of the work.
const hosts = readRows<{ domain: string }>(folder, "domains/tranco-100k").map(({ domain }) => domain);
const addresses = Array.from({ length: RATE_ADDRESSES }, (_, at) => hosts[at % hosts.length]!);
const inLibrary = cpuSeconds(() => {
  for (const address of addresses) lookup(address);
});
const scratch = mkdtempSync(join(tmpdir(), "webtaxon-"));
writeFileSync(join(scratch, "sites.txt"), addresses.join("\n"));
const inCommand = await startCommand(["lookup", join(scratch, "sites.txt")]).ended;
rmSync(scratch, { recursive: true });
printTable(
  ["lookup", "addresses a CPU second"],
  [
    ["the library", RATE_ADDRESSES / inLibrary],
    ["the command, to JSON Lines, with its start", RATE_ADDRESSES / inCommand],
  ],
);
