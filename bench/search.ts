// Times search against a bare FTS5 query, and a site look-up and "more like this" against those in a directory a tenth
// the size.
// Usage: npx tsx bench/search.ts DATA [--pages 200000] [--keep FOLDER] [--cpu]
// --keep reuses the databases of an earlier run; --cpu takes processor time, for a busy machine.

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import Database from "libsql";
import { Random } from "../dist/core/learners/random.js";
import { rootOf } from "../dist/core/model/label-tree.js";
import { loadModel } from "../dist/core/model/load-model.js";
import { loadStopWords } from "../dist/core/text/stop-words.js";
import { splitWords } from "../dist/core/text/word-list.js";
import { Directory } from "../dist/directory/directory.js";
import { cosineOf } from "../dist/directory/similar/page-vector.js";
import { loadVocabulary } from "../dist/directory/vocabulary.js";
import { dataFolder } from "./support/data-folder.js";
import { fillDirectory, hostOfPage, type Passage, readPassages } from "./support/fill-directory.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";

const QUERIES = 600;
const LOOK_UPS = 5_000;
const LIKE_SEARCHES = 40;
const HITS = 20;
const SEARCH_TARGET = 4;
const LOOK_UP_TARGET = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pages: { type: "string", default: "200000" }, keep: { type: "string" }, cpu: { type: "boolean" } },
});
const size = Number(values.pages);
const passages = readPassages(dataFolder(positionals[0]));
const folder = values.keep ?? mkdtempSync(join(tmpdir(), "webtaxon-search-"));
const model = await loadModel();
const random = new Random(1);

const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function now(): number {
  if (!values.cpu) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function milliseconds(work: () => unknown): Promise<number> {
  const start = now();
  await work();
  return now() - start;
}

async function directoryOf(pages: number): Promise<Directory> {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `${pages}.db`);
  await fillDirectory(path, pages, passages, model);
  return Directory.open(path);
}

/** One to three neighbouring words of the stored texts, stop words left out, in turn. */
async function drawQueries(): Promise<{ words: string[]; language: string }[]> {
  const stopWords = loadStopWords();
  const draw = (count: number): { words: string[]; language: string } => {
    const { text, language }: Passage = passages[random.below(passages.length)]!;
    const words = splitWords(text).filter((word) => word.length > 2 && !stopWords.get(language)?.has(word));
    const start = random.below(Math.max(1, words.length - count));
    return words.length >= count ? { words: words.slice(start, start + count), language } : draw(count);
  };
  return Array.from({ length: QUERIES }, (_, at) => draw(1 + (at % 3)));
}

async function timeSearch(directory: Directory): Promise<number> {
  const vocabulary = await loadVocabulary();
  const peer = new Database(directory.name);
  peer.exec("pragma cache_size = -32000; pragma mmap_size = 2000000000");
  const bare = peer.prepare(`select rowid from page_index where page_index match ? order by rank limit ${HITS}`);
  const queries = await drawQueries();
  const timings: { words: number; bare: number; ours: number; narrowed: number }[] = [];
  // The first round only warms both caches.
  for (const [at, { words, language }] of [...queries, ...queries].entries()) {
    const tokens = words.map((word) => vocabulary.token(word, language)).join(" ");
    const timing = {
      words: words.length,
      bare: await milliseconds(() => bare.all([tokens])),
      ours: await milliseconds(() => directory.search(words.join(" "), { model, limit: HITS })),
      narrowed: await milliseconds(() => directory.search(words.join(" "), { model, limit: HITS, narrow: true })),
    };
    if (at >= queries.length) timings.push(timing);
  }
  const rows = [1, 2, 3, 0].map((words): [string, number, number, number, number] => {
    const some = timings.filter((timing) => words === 0 || timing.words === words);
    const of = (name: "bare" | "ours" | "narrowed"): number => median(some.map((timing) => timing[name]));
    return [words ? String(words) : "all", of("bare"), of("ours"), of("ours") / of("bare"), of("narrowed")];
  });
  printTable(["words", "bare FTS5, median ms", "search, median ms", "ratio", "with --narrow, ms"], rows);
  await reportNarrowing(
    directory,
    queries.map(({ words }) => words.join(" ")),
  );
  return rows.at(-1)![3];
}

async function reportNarrowing(directory: Directory, queries: string[]): Promise<void> {
  const narrowed: { skipped: number; lost: number; lostTop: number }[] = [];
  for (const query of queries) {
    const { topics, report } = await directory.search(query, { model, narrow: true, report: true });
    const { pages, skippedPages, matches, lostMatches } = report!;
    if (topics.length === 0 || matches + lostMatches === 0) continue;
    const top = (await directory.search(query, { model, limit: 10 })).hits.filter((hit) => hit.matched === "words");
    const outside = top.filter((hit) => !hit.topics.some(({ id }) => rootOf(id) === topics[0]));
    const lostTop = outside.length / Math.max(1, top.length);
    narrowed.push({ skipped: skippedPages / pages, lost: lostMatches / (matches + lostMatches), lostTop });
  }
  const means = (["skipped", "lost", "lostTop"] as const).map((name) => mean(narrowed.map((query) => query[name])));
  printTable(
    ["queries sure enough to narrow", "share of index skipped", "share of matches lost", "share of top 10 lost"],
    [[`${narrowed.length} of ${queries.length}`, ...means]],
  );
}

async function timeLookUps(small: Directory, large: Directory): Promise<number> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < LOOK_UPS; round++) {
    for (const [at, directory] of [small, large].entries()) {
      const host = hostOfPage(random.below(directory === small ? size / 10 : size));
      const lookUp = async (): Promise<void> => {
        if (!(await directory.lookUp(`${host}:443`))?.site) throw new Error(`${host} was not found`);
      };
      times[at]!.push(await milliseconds(lookUp));
    }
  }
  const [few, many] = times.map(median) as [number, number];
  printTable([`look-up in ${size / 10} pages, median ms`, `in ${size} pages`, "ratio"], [[few, many, many / few]]);
  return many / few;
}

/** Its recall is the share of its first ten that are as near as the tenth of all pages, each compared whole. */
async function timeLikePages(directory: Directory): Promise<[number, number, number]> {
  const pages = directory.db.selectFrom("pages").innerJoin("page_texts", "page_id", "id");
  const rows = await pages.select(["url_key", "embedding"]).where("embedding", "is not", null).execute();
  const vectors = rows.map((row) => new Int8Array(row.embedding!));
  const times: number[] = [];
  const tally = { wanted: 0, found: 0 };
  for (let round = 0; round < LIKE_SEARCHES; round++) {
    const at = random.below(rows.length);
    const start = now();
    const { hits } = await directory.similar(rows[at]!.url_key, { limit: 10 });
    times.push(now() - start);
    // The nearest of all is the page itself.
    const tenth = Float64Array.from(vectors, (vector) => cosineOf(vectors[at]!, vector))
      .sort()
      .at(-11)!;
    tally.wanted += hits.length;
    tally.found += hits.filter(({ similarity }) => similarity >= Number(tenth.toFixed(3))).length;
  }
  return [rows.length, median(times), tally.found / tally.wanted];
}

const [small, large] = [await directoryOf(size / 10), await directoryOf(size)];
try {
  const searchRatio = await timeSearch(large);
  const lookUpRatio = await timeLookUps(small, large);
  printTable(
    ["pages", "more like this, median ms", "recall of the nearest ten"],
    [await timeLikePages(small), await timeLikePages(large)],
  );
  console.log(`Targets at 200,000 pages: search within ${SEARCH_TARGET} times, look-up within ${LOOK_UP_TARGET}.`);
  if (searchRatio > SEARCH_TARGET || lookUpRatio > LOOK_UP_TARGET) process.exitCode = 1;
} finally {
  await Promise.all([small.close(), large.close()]);
  if (!values.keep) rmSync(folder, { recursive: true });
}
