// From one file of rows to a saved model: the default recipe beside lxml, TF-IDF and a linear SVM.
// Ours also validates and calibrates; the peer fits once. Each gets the best of its rounds.
// Usage: npx tsx bench/training-speed.ts DATA_FOLDER [--sets dmoz,reuters,laroseda] [--rounds 3]
import { parseArgs } from "node:util";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { reportTarget, taskOf, trainOurs, trainPeers } from "./support/training-run.js";

const SETS = new Map([
  ["dmoz", { peerName: "svm", mostRatio: 0.5 }],
  ["reuters", { peerName: "svm", mostRatio: 1 }],
  ["laroseda", { peerName: "svm-bigrams", mostRatio: 1 }],
]);

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string", default: [...SETS.keys()].join() }, rounds: { type: "string", default: "3" } },
});
const folder = dataFolder(positionals[0]);

for (const name of flags.sets.split(",")) {
  const set = SETS.get(name);
  if (!set) throw new Error(`There is no set ${name}. Choose from ${[...SETS.keys()].join(", ")}.`);
  const task = taskOf(readRows(folder, `${name}/train`), readRows(folder, `${name}/test`));
  const [ours, peer, peerAfterImports]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < Number(flags.rounds); round++) {
    ours.push((await trainOurs(task)).seconds);
    const { seconds, startSeconds } = trainPeers(task, [set.peerName])[0]!;
    peer.push(seconds);
    peerAfterImports.push(seconds - startSeconds);
  }
  const ratioTo = (seconds: number[]): number => Math.min(...ours) / Math.min(...seconds);
  const rowOf = (what: string, seconds: number[]): (string | number)[] => [
    what,
    Math.min(...seconds),
    ratioTo(seconds),
  ];
  printTable(
    [name, "CPU seconds", "webtaxon's over it"],
    [
      rowOf("webtaxon train", ours),
      rowOf("lxml + scikit-learn", peer),
      rowOf("the same, without starting Python and its imports", peerAfterImports),
    ],
  );
  reportTarget(`at most ${set.mostRatio} of the time, process against process`, ratioTo(peer) <= set.mostRatio);
}
