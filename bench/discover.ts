// Discovery beside scikit-learn: how well the groups match labels that neither has seen.
// Usage: npx tsx bench/discover.ts DATA_FOLDER [--sets dmoz,computers,languages] [--seeds 3]
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { rootOf } from "../dist/core/model/label-tree.js";
import { loadModel } from "../dist/core/model/load-model.js";
import type { Model } from "../dist/core/model/model.js";
import { discover } from "../dist/train/discovery/discover.js";
import type { Discovery } from "../dist/train/discovery/discovery.js";
import { train } from "../dist/train/train.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";
import { runPeer } from "./support/run-peer.js";
import { jsonLines, reportTarget, scratchFile } from "./support/training-run.js";

const TARGET = 0.65;
const OURS = "webtaxon discover --groups";
/** Outliers and pages without text make one more group, so setting pages aside gains nothing. */
const NO_GROUP = "none";

interface Score {
  name: string;
  /** Normalised mutual information, for each seed. */
  withClasses: number[];
  withLanguages: number;
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string", default: "dmoz,computers,languages" }, seeds: { type: "string", default: "3" } },
});
const folder = dataFolder(positionals[0]);
const seeds = [...new Array(Number(flags.seeds)).keys()];

const SETS: Record<string, () => DataRow[]> = {
  dmoz: () => readRows(folder, "dmoz/test"),
  computers: () => readRows(folder, "dmoz/test").filter(({ labels }) => rootOf(labels[0]!) === "Computers"),
  languages: () =>
    readRows(folder, "web/dev").flatMap((row) => (row.labels[0] ? { ...row, labels: [rootOf(row.labels[0])] } : [])),
  // For trying out changes, which the sets above must not decide.
  tuning: () => readRows(folder, "dmoz/train").filter((_row, at) => at % 3 === 0),
};

function groupsOf({ groups }: Discovery, rows: readonly DataRow[]): string[] {
  const names = new Map(groups.flatMap((group) => group.rows.map((row) => [row, group.name])));
  return rows.map((_row, at) => names.get(at + 1) ?? NO_GROUP);
}

function topicsOf(model: Model, rows: readonly DataRow[]): string[] {
  return rows.map((row) => model.classify(row).topics[0]?.id ?? NO_GROUP);
}

/** How often a model of the written file gives a grouped page its group. */
async function agreementOf(discovery: Discovery, rows: readonly DataRow[], pages: readonly DataRow[]): Promise<number> {
  const topics = topicsOf(await train(pages, { taxonomy: discovery.yaml }), rows);
  const matches = discovery.groups.flatMap((group) => group.rows.map((row) => topics[row - 1] === group.name));
  return matches.filter(Boolean).length / matches.length;
}

async function measure(set: string, rows: readonly DataRow[]): Promise<void> {
  const groups = new Set(rows.map(({ labels }) => labels[0])).size;
  const pages = rows.map((row) => ({ ...row, labels: [] }));
  const told: Discovery[] = [];
  for (const seed of seeds) told.push(await discover(pages, { groups, seed }));
  const chosen = await discover(pages);
  const answers = {
    [OURS]: told.map((discovery) => groupsOf(discovery, rows)),
    [`webtaxon discover, choosing ${chosen.groups.length} groups`]: [groupsOf(chosen, rows)],
    "the bundled model's topics": [topicsOf(await loadModel(), rows)],
  };
  const [rowsFile, answersFile] = [scratchFile("rows.jsonl"), scratchFile("answers.json")];
  writeFileSync(rowsFile, jsonLines(rows));
  writeFileSync(answersFile, JSON.stringify({ groups, seeds: seeds.length, answers }));
  const scores = runPeer<Score[]>("clustering.py", [rowsFile, answersFile]);

  const meanOf = ({ withClasses }: Score): number => withClasses.reduce((a, b) => a + b) / withClasses.length;
  printTable(
    [
      `${set}: ${rows.length} pages, ${groups} classes`,
      "NMI with the classes",
      "lowest seed",
      "NMI with the languages",
    ],
    scores.map((score) => [
      score.name,
      meanOf(score),
      Math.min(...score.withClasses),
      set === "languages" ? score.withLanguages : undefined,
    ]),
  );
  const [alone, withPages] = [await agreementOf(chosen, rows, []), await agreementOf(chosen, rows, pages)];
  console.log(`Set aside: ${chosen.outliers.rows.length} pages.`);
  console.log(`A model of the file agrees on ${alone.toFixed(3)}, and with the pages on ${withPages.toFixed(3)}.\n`);
  if (set === "dmoz") reportTarget(`NMI of ${TARGET}`, meanOf(scores.find(({ name }) => name === OURS)!) >= TARGET);
}

for (const set of flags.sets.split(",")) await measure(set, SETS[set]!());
