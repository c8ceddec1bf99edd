// From one file of dmoz's raw HTML to a saved model: the default recipe beside lxml, TF-IDF and a linear SVM.
// Ours also validates and calibrates; the peer fits once. Each gets the best of its rounds.
// Usage: npx tsx bench/training-speed.ts DATA_FOLDER [--rounds 3]
import { parseArgs } from "node:util";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { reportTarget, taskOf, trainOurs, trainPeers } from "./support/training-run.js";

const MOST_RATIO = 0.5;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" } },
});
const folder = dataFolder(positionals[0]);
const task = taskOf(readRows(folder, "dmoz/train"), readRows(folder, "dmoz/test"));

const [ours, peer, peerAfterImports]: [number[], number[], number[]] = [[], [], []];
for (let round = 0; round < Number(flags.rounds); round++) {
  ours.push((await trainOurs(task)).seconds);
  const { seconds, startSeconds } = trainPeers(task, ["svm"])[0]!;
  peer.push(seconds);
  peerAfterImports.push(seconds - startSeconds);
}
const ratioTo = (seconds: number[]): number => Math.min(...ours) / Math.min(...seconds);
const rowOf = (name: string, seconds: number[]): (string | number)[] => [name, Math.min(...seconds), ratioTo(seconds)];
printTable(
  ["", "CPU seconds", "webtaxon's over it"],
  [
    rowOf("webtaxon train", ours),
    rowOf("lxml + scikit-learn", peer),
    rowOf("the same, without starting Python and its imports", peerAfterImports),
  ],
);
reportTarget(`at most ${MOST_RATIO} of the time, process against process`, ratioTo(peer) <= MOST_RATIO);
