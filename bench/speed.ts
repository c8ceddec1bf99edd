// Pages a CPU second, from HTML bytes in memory to a result, beside the peers and beside merely decoding the bytes.
// All take turns in each round, so that a change in the machine's pace falls on all alike.

import { rootOf } from "../dist/core/model/label-tree.js";
import { loadClassifier } from "../dist/core/model/load-model.js";
import type { ClassifyOptions } from "../dist/index.js";
import { cpuSeconds } from "./support/cpu-seconds.js";
import { dataFolder } from "./support/data-folder.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { startPeer } from "./support/run-peer.js";

/** One pass over the pages, with the root that each page was given. */
interface Pass {
  seconds: number;
  roots?: string[];
}

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
/** The pages are stored as UTF-8, whatever they declare, and the peers' parsers are told so. */
const TOLD_UTF8: ClassifyOptions = { contentType: "text/html; charset=utf-8" };

const folder = dataFolder();
const model = await loadClassifier();
const pages = readRows(folder, "pages/dev").map(({ url, html = "", labels }) => ({
  url,
  html: Buffer.from(html),
  labels,
}));

function classifyPages(options: ClassifyOptions): Pass {
  const labels: string[] = [];
  const seconds = cpuSeconds(() => {
    for (const page of pages) labels.push(model.classify(page, options).topics[0]?.id ?? "");
  });
  return { seconds, roots: labels.map(rootOf) };
}

function decodePages(): Pass {
  const seconds = cpuSeconds(() => {
    for (const { html } of pages) html.toString("utf8");
  });
  return { seconds };
}

function rootAccuracy(roots: readonly string[]): number {
  const right = pages.filter(({ labels }, page) => labels.map(rootOf).includes(roots[page]!));
  return right.length / pages.filter(({ labels }) => labels.length > 0).length;
}

const { mainWords = 0, otherWords = 0 } = model.parts.content.reading;
const peer = startPeer<Pass>("page_speed.py", [folder, String(mainWords + otherWords)]);
const contenders = Object.entries<() => Pass | Promise<Pass>>({
  webtaxon: () => classifyPages(TOLD_UTF8),
  "webtaxon, not told the encoding": () => classifyPages({}),
  'Buffer.toString("utf8") alone': decodePages,
  "lxml + fastText": () => peer.ask("lxml"),
  "resiliparse + fastText": () => peer.ask("resiliparse"),
  "selectolax + fastText": () => peer.ask("selectolax"),
}).map(([name, run]) => ({ name, run, passes: [] as Pass[] }));

for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { run, passes } of contenders) {
    const pass = await run();
    if (round >= 0) passes.push(pass);
  }
}
peer.end();

const ours = contenders[0]!.passes;
printTable(
  ["", "pages a CPU second", "webtaxon's rate over it", "root accuracy"],
  contenders.map(({ name, passes }) => [
    name,
    pages.length / median(passes.map(({ seconds }) => seconds)),
    median(passes.map(({ seconds }, round) => seconds / ours[round]!.seconds)),
    passes[0]!.roots && rootAccuracy(passes[0]!.roots),
  ]),
);
