// How often a search finds the page that was meant, and how alike the pages of "more like this" are.
// Usage: npx tsx bench/search-quality.ts DATA [--set pages/dev] [--db ADDRESS] [--misses]
// --db names an empty database, or one that an earlier run filled; --misses lists the queries that failed.

import { parseArgs } from "node:util";
import { Random } from "../dist/core/learners/random.js";
import { rootOf } from "../dist/core/model/label-tree.js";
import { hostKey, urlKey } from "../dist/core/page/address.js";
import { fold } from "../dist/core/text/fold.js";
import { loadStopWords } from "../dist/core/text/stop-words.js";
import { updateRanksIfDue } from "../dist/directory/ranks/update-ranks.js";
import { classifyAll, openDirectory, type Result, type SearchHit } from "../dist/index.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";

const FIRST = 3;
const LIKE_PAGES = 5;
const TARGET = 0.95;

interface Trial {
  query: string;
  isMeant(hit: SearchHit): boolean;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: "string", default: "pages/dev" },
    db: { type: "string", default: ":memory:" },
    misses: { type: "boolean" },
  },
});
const rows = readRows(dataFolder(positionals[0]), values.set).filter(({ url }) => urlKey(url ?? ""));
const directory = await openDirectory(values.db);
const random = new Random(1);

async function storedPages(): Promise<Result[]> {
  if ((await directory.pages()).total === 0) {
    for await (const _ of classifyAll(rows, { store: directory, threads: 1 }));
    await updateRanksIfDue(directory.pageStore);
  }
  const pages = await Promise.all(rows.map(({ url }) => directory.page(url!)));
  return pages.map((page) => page!.result).filter(({ status }) => status === "ok" || status === "unsure");
}

/** Any two of the title's words, stop words apart. They may be the site's name, which its other pages share. */
function titleTrials({ url, title = "", language = "" }: Result): Trial[] {
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(title);
  const words = [...new Set(Array.from(segments, ({ segment }) => segment))].filter(
    (word) => /\p{L}.|.\p{L}/u.test(word) && !loadStopWords().get(language)?.has(fold(word)),
  );
  if (words.length < 2) return [];
  const drawn = [0, 1].flatMap(() => words.splice(random.below(words.length), 1));
  return [{ query: drawn.join(" "), isMeant: (hit) => hit.url === url }];
}

/** One for each host, since a host cannot mean more than one of its pages. */
function hostTrials(pages: Result[], prefix: string): Trial[] {
  const hosts = new Set(pages.map(({ url }) => hostKey(url!)!));
  return Array.from(hosts, (host) => ({ query: prefix + host, isMeant: (hit) => hostKey(hit.url!) === host }));
}

async function measure(name: string, trials: Trial[]): Promise<[string, number, number, number, number]> {
  const tally = { first: 0, near: 0, hits: 0, marked: 0 };
  for (const { query, isMeant } of trials) {
    const { hits, total } = await directory.search(query);
    const place = hits.findIndex(isMeant);
    if (place === 0) tally.first++;
    if (place >= 0 && place < FIRST) tally.near++;
    else if (values.misses) console.error(`${query}: place ${place + 1 || "over 20"} of ${total}`);
    const byWords = hits.filter((hit) => hit.matched === "words");
    tally.hits += byWords.length;
    tally.marked += byWords.filter((hit) => hit.marks?.length).length;
  }
  return [name, trials.length, tally.first / trials.length, tally.near / trials.length, tally.marked / tally.hits];
}

async function reportLikePages(pages: Result[]): Promise<void> {
  const roots = new Map(rows.map(({ url, labels }) => [url, labels.map(rootOf)]));
  const tally = { answered: 0, hits: 0, alike: 0 };
  for (const { url } of pages) {
    const { hits } = await directory.similar(url!, { otherSites: true, limit: LIKE_PAGES });
    tally.answered += Number(hits.length > 0);
    tally.hits += hits.length;
    tally.alike += hits.filter((hit) => roots.get(hit.url)?.some((root) => roots.get(url)!.includes(root))).length;
  }
  printTable(
    ["pages with a like page on another host", `share of the first ${LIKE_PAGES} with the same labelled root`],
    [[tally.answered / pages.length, tally.alike / tally.hits]],
  );
}

try {
  const pages = await storedPages();
  const figures = [
    await measure("two words of the title", pages.flatMap(titleTrials)),
    await measure("the host", hostTrials(pages, "")),
    await measure("the host with www.", hostTrials(pages, "www.")),
  ];
  printTable(
    ["query", "queries", "page first", `among the first ${FIRST}`, "hits by words with a marked word"],
    figures,
  );
  await reportLikePages(pages);
  console.log(`Target: among the first ${FIRST} at least ${TARGET} of the time.`);
  if (figures.some(([, , , near]) => near < TARGET)) process.exitCode = 1;
} finally {
  await directory.close();
}
