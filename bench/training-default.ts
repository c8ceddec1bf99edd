// The default recipe beside scikit-learn and fastText, each trained on `train` and scored on `test`.
// Usage: npx tsx bench/training-default.ts DATA_FOLDER [--sets dmoz,reuters,laroseda] [--no-peers]
import { parseArgs } from "node:util";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { reportTarget, taskOf, trainOurs, trainPeers } from "./support/training-run.js";

const SETS = new Map([
  ["dmoz", { measure: "accuracy", target: 0.88, peer: "svm" }],
  ["reuters", { measure: "micro-F1", target: 0.885, peer: "svm" }],
  ["laroseda", { measure: "accuracy", target: 0.96, peer: "svm-bigrams" }],
]);

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string", default: [...SETS.keys()].join() }, "no-peers": { type: "boolean" } },
});
const folder = dataFolder(positionals[0]);

for (const name of flags.sets.split(",")) {
  const set = SETS.get(name);
  if (!set) throw new Error(`There is no set ${name}. Choose from ${[...SETS.keys()].join(", ")}.`);
  const task = taskOf(readRows(folder, `${name}/train`), readRows(folder, `${name}/test`));
  const runs = [await trainOurs(task), ...trainPeers(task, flags["no-peers"] ? [] : [set.peer, "fasttext"])];
  const scores = runs.map(({ metrics }) => (set.measure === "accuracy" ? metrics.accuracy : metrics.micro.f1));
  printTable(
    [name, set.measure, "macro-F1", "training (CPU s)", "model (MB)"],
    runs.map((run, at) => [run.name, scores[at]!.toFixed(4), run.metrics.macro.f1, run.seconds, run.megabytes]),
  );
  reportTarget(`${set.measure} of ${set.target}`, scores[0]! >= set.target);
}
