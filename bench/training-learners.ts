// Each learner beside its counterpart in scikit-learn, from dmoz's HTML. Each side makes its own features.
// Usage: npx tsx bench/training-learners.ts DATA_FOLDER [--learners svm,knn]
import { parseArgs } from "node:util";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { reportTarget, taskOf, trainOurs, trainPeers } from "./support/training-run.js";

const MOST_POINTS_BEHIND = 1.5;

const PAIRS = [
  { learner: "svm", peer: "svm" },
  { learner: "logistic", peer: "logistic" },
  { learner: "bayes", peer: "bayes" },
  { learner: "bayes", set: "complement=true", peer: "complement-bayes" },
  { learner: "min-distance", peer: "centroid" },
  { learner: "rocchio", peer: "centroid" },
  { learner: "knn", peer: "knn" },
  { learner: "perceptron", peer: "perceptron" },
  { learner: "tree", peer: "cart" },
  { learner: "mlp", peer: "mlp" },
];

const { values: flags, positionals } = parseArgs({ allowPositionals: true, options: { learners: { type: "string" } } });
const folder = dataFolder(positionals[0]);
const pairs = PAIRS.filter(({ learner }) => flags.learners?.split(",").includes(learner) ?? true);
if (pairs.length === 0) throw new Error(`Choose from ${PAIRS.map(({ learner }) => learner).join(", ")}.`);
const task = taskOf(readRows(folder, "dmoz/train"), readRows(folder, "dmoz/test"));
const peerNames = [...new Set(pairs.map(({ peer }) => peer))];
const peers = trainPeers(task, peerNames);

const rows: (string | number)[][] = [];
let leastLead = Number.POSITIVE_INFINITY;
for (const { learner, set, peer } of pairs) {
  const ours = await trainOurs(task, ["--learner", learner, ...(set ? ["--set", set] : [])]);
  const theirs = peers[peerNames.indexOf(peer)]!;
  const accuracies = [ours.metrics.accuracy, theirs.metrics.accuracy] as const;
  const lead = 100 * (accuracies[0] - accuracies[1]);
  leastLead = Math.min(leastLead, lead);
  rows.push([set ? `${learner} ${set}` : learner, ...accuracies, lead.toFixed(1), ours.seconds, theirs.seconds]);
  console.error(rows.at(-1)!.join(" "));
}
printTable(["learner", "accuracy", "scikit-learn's", "lead (points)", "training (CPU s)", "scikit-learn's"], rows);
reportTarget(`none more than ${MOST_POINTS_BEHIND} points behind`, leastLead >= -MOST_POINTS_BEHIND);
