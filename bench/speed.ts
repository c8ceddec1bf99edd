// Pages a CPU second, from HTML bytes in memory to a result, beside the peers and beside merely decoding the bytes.
import { loadClassifier } from "../dist/model/load-model.js";
import { cpuSeconds } from "./support/cpu-seconds.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { runPeer } from "./support/run-peer.js";

interface Report {
  name: string;
  rate: number;
  root?: number;
}

/** Everyone gets the best of this many passes. */
const ROUNDS = 7;

const folder = dataFolder();
const model = await loadClassifier();
const pages = readRows(folder, "pages/dev").map(({ url, html = "", labels }) => ({
  url,
  html: Buffer.from(html),
  labels,
}));

function rateOf(work: (page: (typeof pages)[number]) => unknown): number {
  const seconds = Array.from({ length: ROUNDS }, () => cpuSeconds(() => pages.forEach(work)));
  return pages.length / Math.min(...seconds);
}

function rootAccuracy(): number {
  const rootOf = (label = ""): string | undefined => label.split("/")[0];
  const labelled = pages.filter(({ labels }) => labels.length > 0);
  const right = labelled.filter((page) => page.labels.map(rootOf).includes(rootOf(model.classify(page).topics[0]?.id)));
  return right.length / labelled.length;
}

const ours: Report = { name: "webtaxon", rate: rateOf((page) => model.classify(page)), root: rootAccuracy() };
const decoding: Report = { name: 'Buffer.toString("utf8") alone', rate: rateOf(({ html }) => html.toString("utf8")) };
const { mainWords = 0, otherWords = 0 } = model.parts.content.reading;
const peers = process.argv.includes("--no-peers")
  ? []
  : runPeer<Report[]>("page_speed.py", [folder, String(mainWords + otherWords), String(ROUNDS)]);

printTable(
  ["", "pages a CPU second", "webtaxon's rate over it", "root accuracy"],
  [ours, decoding, ...peers].map(({ name, rate, root }) => [name, rate, ours.rate / rate, root]),
);
