// The presets at the scale of the systems that they follow, beside the default recipe and the peers, split 70/30 by site.
// Usage: npx tsx bench/training-presets.ts DATA_FOLDER [--presets vote,bayes] [--no-peers]
import { parseArgs } from "node:util";
import { Random } from "../dist/core/learners/random.js";
import { loadModel } from "../dist/core/model/load-model.js";
import { siteOf } from "../dist/core/page/address.js";
import { splitBySite } from "../dist/evaluation/split-by-site.js";
import { cpuSeconds } from "./support/cpu-seconds.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";
import { scratchFile, type Task, type Trained, taskOf, trainOurs, trainPeers } from "./support/training-run.js";

const PAGES_A_CLASS = 100;
const SPEED_ROUNDS = 5;
/** `bayes` was made for four broad topics, for which dmoz's four roots stand in. */
const SCALES = new Map([
  ["vote", { classes: 13, level: 2, peers: ["svm", "fasttext"] }],
  ["bayes", { classes: 4, level: 1, peers: ["laplace-bayes", "svm", "fasttext"] }],
]);

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { presets: { type: "string", default: [...SCALES.keys()].join() }, "no-peers": { type: "boolean" } },
});
const dmoz = readRows(dataFolder(positionals[0]), "dmoz/train");
new Random(1).shuffle(dmoz);

/** Random pages of the largest classes. */
function sampleTask(classes: number, level: number): Task {
  const byLabel = new Map<string, DataRow[]>();
  for (const row of dmoz) {
    const label = row.labels[0]!.split("/", level).join("/");
    if (!byLabel.has(label)) byLabel.set(label, []);
    byLabel.get(label)!.push({ ...row, labels: [label] });
  }
  const largest = [...byLabel.values()].sort((a, b) => b.length - a.length).slice(0, classes);
  const rows = largest.flatMap((own) => own.slice(0, PAGES_A_CLASS));
  const pages = rows.map(({ url = "", labels }) => ({ site: siteOf(url), labels }));
  const { training, heldOut } = splitBySite(pages, undefined, 0)[0]!;
  const rowsAt = (places: readonly number[]): DataRow[] => places.map((at) => rows[at]!);
  return taskOf(rowsAt(training), rowsAt(heldOut));
}

/** Of the model that was trained last. */
async function pagesASecond({ testRows }: Task): Promise<number> {
  const model = await loadModel(scratchFile("ours.model"));
  const pass = (): number => cpuSeconds(() => testRows.map((row) => model.classify(row)));
  return testRows.length / Math.min(...Array.from({ length: SPEED_ROUNDS }, pass));
}

for (const preset of flags.presets.split(",")) {
  const scale = SCALES.get(preset);
  if (!scale) throw new Error(`There is no scale for ${preset}. Choose from ${[...SCALES.keys()].join(", ")}.`);
  const task = sampleTask(scale.classes, scale.level);
  const runs: (Trained & { rate?: number })[] = [];
  for (const choice of [["--preset", preset], []]) {
    runs.push({ ...(await trainOurs(task, choice)), rate: await pagesASecond(task) });
  }
  runs.push(...trainPeers(task, flags["no-peers"] ? [] : scale.peers));
  const heading = `${scale.classes} classes of ${PAGES_A_CLASS} pages, ${task.testRows.length} held out`;
  printTable(
    [heading, "accuracy", "macro-F1", "training (CPU s)", "pages a CPU second"],
    runs.map(({ name, metrics, seconds, rate }) => [name, metrics.accuracy, metrics.macro.f1, seconds, rate]),
  );
}
