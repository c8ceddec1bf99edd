// The harvest rate of the focused crawler against breadth-first, on a loopback web of real, labelled pages.
// Usage: npx tsx bench/crawl.ts DATA_FOLDER [--rounds 3] [--pages pages/dev] [--cases 4]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Random } from "../dist/core/learners/random.js";
import { rootOf } from "../dist/core/model/label-tree.js";
import { loadModel } from "../dist/core/model/load-model.js";
import { crawl } from "../dist/crawl/crawl.js";
import { Directory } from "../dist/directory/directory.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { linkPages, serveTopicalWeb, type WebPage } from "./support/topical-web.js";

interface Case {
  name: string;
  seedsOnTopic: boolean;
  /** The share of links whose text is their target's title; the others say "Read more". */
  titled: number;
  like?: true;
}

const CASES: Case[] = [
  { name: "off-topic seeds, half the links titled", seedsOnTopic: false, titled: 0.5 },
  { name: "off-topic seeds, no link titled", seedsOnTopic: false, titled: 0 },
  { name: "off-topic seeds, half titled, --like 3 pages", seedsOnTopic: false, titled: 0.5, like: true },
  { name: "on-topic seeds, half the links titled", seedsOnTopic: true, titled: 0.5 },
];
const TOPIC_SHARE = { least: 0.035, most: 0.065 };
/** Each crawl may fetch this share of the web. */
const BUDGET = 0.1;
const SEEDS = 3;
const TARGET = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    pages: { type: "string", default: "pages/dev" },
    cases: { type: "string", default: String(CASES.length) },
  },
});
const rows = readRows(dataFolder(positionals[0]), values.pages);
const model = await loadModel();
const budget = Math.round(BUDGET * rows.length);

function breadthFirst(pages: readonly WebPage[], seeds: readonly number[]): number[] {
  const order = new Set(seeds);
  for (const page of order) for (const { target } of pages[page]!.links) order.add(target);
  return [...order].slice(0, budget);
}

async function focused(pages: WebPage[], seeds: number[], aim: string | number[], titled: number): Promise<number[]> {
  const web = await serveTopicalWeb(pages, titled);
  const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
  const directory = await Directory.open(join(folder, "crawl.db"));
  try {
    await crawl({
      ...(typeof aim === "string" ? { topics: [aim] } : { like: aim.map(web.urlOf) }),
      directory,
      model,
      seeds: seeds.map(web.urlOf),
      maxPages: budget,
      threads: 1,
      // Whatever a real page still points to, only this server can be reached.
      fetch: {
        env: {},
        resolve: async (name) => [name.endsWith(".example") ? "127.0.0.1" : "127.0.0.2"],
        isPrivate: (ip) => ip !== "127.0.0.1",
        privateAddresses: "never",
      },
      onStart: () => void web.asked.splice(0),
    });
    return web.asked;
  } finally {
    web.close();
    await directory.close();
    rmSync(folder, { recursive: true });
  }
}

const shareOf = (root: string): number =>
  rows.filter(({ labels }) => labels.some((label) => rootOf(label) === root)).length / rows.length;
const topics = model.labels.filter((id) => shareOf(id) >= TOPIC_SHARE.least && shareOf(id) <= TOPIC_SHARE.most);
console.log(
  `${rows.length} pages, ${budget} a crawl. Topics: ${topics.map((id) => `${id} ${shareOf(id).toFixed(3)}`).join(", ")}\n`,
);

const table: [string, number, number, number, number][] = [];
for (const { name, seedsOnTopic, titled, like } of CASES.slice(0, Number(values.cases))) {
  const found = { focused: 0, breadthFirst: 0, possible: 0, crawls: 0 };
  for (let round = 1; round <= Number(values.rounds); round++) {
    const random = new Random(round);
    const pages = linkPages(rows, random);
    for (const topic of topics) {
      const isWanted = (page: number): boolean => pages[page]!.roots.includes(topic);
      const shuffled = [...pages.keys()];
      random.shuffle(shuffled);
      const seeds = shuffled.filter((page) => isWanted(page) === seedsOnTopic).slice(0, SEEDS);
      const examples = shuffled.filter(isWanted).slice(-SEEDS);
      // By the labels, not by the crawler's own opinion; seeds are given, not found.
      const harvest = (order: number[]): number =>
        [...new Set(order)].filter((page) => isWanted(page) && !seeds.includes(page)).length;
      found.focused += harvest(await focused(pages, seeds, like ? examples : topic, titled));
      found.breadthFirst += harvest(breadthFirst(pages, seeds));
      found.possible += Math.min(budget - SEEDS, harvest(shuffled));
      found.crawls++;
    }
  }
  const rate = (count: number): number => count / (found.crawls * (budget - SEEDS));
  table.push([
    name,
    rate(found.focused),
    rate(found.breadthFirst),
    rate(found.possible),
    found.focused / found.breadthFirst,
  ]);
  console.error(`${name}: ${found.crawls} crawls, ratio ${table.at(-1)![4].toFixed(2)}`);
}
printTable(["case", "focused", "breadth-first", "best possible", "ratio"], table);
console.log(`Target: ${TARGET} times breadth-first in the first case. ${table[0]![4] >= TARGET ? "MET" : "MISSED"}`);
