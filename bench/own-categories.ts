// Own categories beside scikit-learn: dmoz's classes from names, keywords and a few labels, and roles on pages/dev.
// Usage: npx tsx bench/own-categories.ts DATA_FOLDER [--draws 3] [--only subjects|roles]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Random } from "../dist/core/learners/random.js";
import { loadClassifier } from "../dist/core/model/load-model.js";
import type { Model } from "../dist/core/model/model.js";
import type { Metrics } from "../dist/evaluation/evaluation.js";
import { measure } from "../dist/evaluation/measure.js";
import { readCategories } from "../dist/train/taxonomy/read-categories.js";
import type { Category } from "../dist/train/taxonomy/taxonomy.js";
import { type Teaching, teach } from "../dist/train/taxonomy/teach.js";
import { TeachingPages } from "../dist/train/taxonomy/teaching-pages.js";
import { train } from "../dist/train/train.js";
import { dataFolder } from "./support/data-folder.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";
import { runPeer } from "./support/run-peer.js";
import { reportTarget, scratchFile, taskOf, trainPeers } from "./support/training-run.js";

const LABELS = 125;
const LABELS_A_FIT = 10;
const TIMED_PAGES = 2000;
const TARGETS = { names: 0.75, keywords: 0.82, chosen: 0.85, rolesBehind: 0.05 };
const ROLES = {
  contact: ["Contact", "get in touch", "phone", "address"],
  login: ["Login", "sign in", "password", "username"],
  signup: ["Sign up", "register", "create account"],
  about: ["About", "who we are", "our team", "mission"],
};

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { draws: { type: "string", default: "3" }, only: { type: "string" } },
});
const folder = dataFolder(positionals[0]);
const seeds = Array.from({ length: Number(flags.draws) }, (_, draw) => draw);
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A row without an answer counts as wrong. */
function metricsOf(rows: readonly DataRow[], answers: readonly ({ id: string; score: number } | undefined)[]): Metrics {
  return measure(
    rows.map(({ labels }, row) => ({
      ...{ page: { row }, site: undefined, status: "ok", labels },
      answers: answers[row] ? [{ label: answers[row].id, score: answers[row].score }] : [],
    })),
  );
}

function scoreModel(model: Model, rows: readonly DataRow[]): Metrics {
  return metricsOf(
    rows,
    rows.map((row) => model.classify(row).topics[0]),
  );
}

/** The rows are those that were kept, by page. */
async function readPages(all: readonly DataRow[]): Promise<{ pages: TeachingPages; rows: DataRow[] }> {
  const pages = await TeachingPages.open();
  return { pages, rows: all.filter((row) => "page" in pages.add({ row })) };
}

function shuffled<Item>(items: Iterable<Item>, seed: number): Item[] {
  const all = [...items];
  new Random(100 + seed).shuffle(all);
  return all;
}

/** As the Categories view does it, with the data's labels for the person's. */
async function teachByAsking(
  { pages, rows }: Awaited<ReturnType<typeof readPages>>,
  categories: readonly Category[],
  seed: number,
): Promise<{ teaching: Teaching; seconds: number[] }> {
  const labels = new Map<number, string>();
  const seconds: number[] = [];
  for (;;) {
    const start = process.cpuUsage();
    const teaching = await teach(pages, { categories, labels, seed });
    if (labels.size === LABELS) return { teaching, seconds };
    for (const { page } of teaching.nextPages(Math.min(LABELS_A_FIT, LABELS - labels.size))) {
      labels.set(page, rows[page]!.labels[0]!);
    }
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
  }
}

async function subjects(): Promise<void> {
  const testRows = readRows(folder, "dmoz/test");
  const read = await readPages(readRows(folder, "dmoz/train"));
  const { pages, rows } = read;
  const noPages = await TeachingPages.open();
  const keywords = readCategories(readFileSync(new URL("dmoz-taxonomy.yaml", import.meta.url), "utf8"));
  const names = keywords.map((category) => ({ ...category, keywords: [] }));
  const runs: { name: string; ours: Metrics; forPeer: object }[] = [];
  const note = async (
    name: string,
    teaching: Teaching,
    categories: readonly Category[],
    forPeer: object,
  ): Promise<void> => {
    const texts = categories.map(({ label, keywords }) => [label.replace(/[/_]/g, " "), ...keywords].join(", "));
    const ours = scoreModel(await teaching.toModel(), testRows);
    runs.push({ name, ours, forPeer: { texts, labelled: [], withUnlabelled: true, ...forPeer } });
    console.error(name, ours.accuracy.toFixed(3));
  };
  for (const [name, categories] of Object.entries({ names, keywords })) {
    await note(name, await teach(noPages, { categories }), categories, { withUnlabelled: false });
    await note(`${name}, unlabelled pages`, await teach(pages, { categories }), categories, {});
  }
  const [atRandom, chosen] = [`and ${LABELS} labels at random`, `and ${LABELS} chosen labels`];
  const shown: (string | number)[][] = [];
  for (const seed of seeds) {
    const labelled = shuffled(rows.keys(), seed).slice(0, LABELS);
    const labels = new Map(labelled.map((page) => [page, rows[page]!.labels]));
    await note(atRandom, await teach(pages, { categories: keywords, labels, seed }), keywords, { labelled });
    const { teaching } = await teachByAsking(read, keywords, seed);
    await note(chosen, teaching, keywords, { labelled: labelled.slice(0, LABELS_A_FIT), chooseUntil: LABELS });
    const { total, accuracy, low, high } = teaching.score!;
    shown.push([String(seed), String(total), accuracy, low, high, runs.at(-1)!.ours.accuracy]);
  }

  const { trainFile, testFile } = taskOf(rows, testRows);
  const plan = { classes: keywords.map(({ label }) => label), runs: runs.map(({ forPeer }) => forPeer) };
  writeFileSync(scratchFile("plan.json"), JSON.stringify(plan));
  const peer = runPeer<string[][]>("own_categories.py", [trainFile, testFile, scratchFile("plan.json")]).map(
    (answers) =>
      metricsOf(
        testRows,
        answers.map((id) => ({ id, score: 1 })),
      ).accuracy,
  );
  const meanOf = (
    name: string,
    figure: (metrics: Metrics, run: number) => number = ({ accuracy }) => accuracy,
  ): number => mean(runs.flatMap((run, at) => (run.name === name ? [figure(run.ours, at)] : [])));
  printTable(
    ["dmoz/test", "accuracy", "macro-F1", "calibration error", "scikit-learn's accuracy"],
    [...new Set(runs.map(({ name }) => name))].map((name) => [
      ...[name, meanOf(name), meanOf(name, ({ macro }) => macro.f1)],
      ...[meanOf(name, ({ calibration }) => calibration!.error), meanOf(name, (_, run) => peer[run]!)],
    ]),
  );
  printTable(["draw", "checks", "score shown", "low", "high", "on dmoz/test"], shown);
  const { seconds } = await teachByAsking(await readPages(shuffled(rows, 0).slice(0, TIMED_PAGES)), keywords, 0);
  console.log(
    `Retraining and choosing on ${TIMED_PAGES} pages: a median of ${median(seconds).toFixed(2)} CPU seconds\n`,
  );
  reportTarget(`${TARGETS.names} from names alone`, meanOf("names") >= TARGETS.names);
  reportTarget(`${TARGETS.keywords} from names and keywords`, meanOf("keywords") >= TARGETS.keywords);
  reportTarget(`${TARGETS.chosen} with chosen labels`, meanOf(chosen) >= TARGETS.chosen);
  reportTarget("chosen labels ahead of random ones", meanOf(chosen) > meanOf(atRandom));
}

async function roles(): Promise<void> {
  const labelOf = (kind: string | undefined): string => ROLES[kind as keyof typeof ROLES]?.[0] ?? "Other";
  const rowsOf = (name: string): DataRow[] =>
    readRows(folder, name)
      .filter(({ kind, status }) => kind && status === "ok")
      .map((row) => ({ ...row, labels: [labelOf(row.kind)] }));
  const rows = rowsOf("pages/dev");
  const scoreOwn = async (keywordCount: number): Promise<Metrics> => {
    const entries = Object.values(ROLES).map(([name, ...all]) => [name, { keywords: all.slice(0, keywordCount) }]);
    return scoreModel(await train([], { taxonomy: { ...Object.fromEntries(entries), Other: null } }), rows);
  };
  const bundled = await loadClassifier();
  const byKind = metricsOf(
    rows,
    rows.map((row) => ({ id: labelOf(bundled.classify(row).kind?.id), score: 1 })),
  );
  const withKeywords = await scoreOwn(Number.POSITIVE_INFINITY);
  const all = {
    "the bundled kind": byKind,
    names: await scoreOwn(0),
    keywords: withKeywords,
    "scikit-learn's SVM, from the labels of pages/train": trainPeers(taskOf(rowsOf("pages/train"), rows), ["svm"])[0]!
      .metrics,
  };
  const ofRoles = ({ classes }: Metrics): { pages: number; found: number; wrong: number; f1: number } => {
    const sum = (count: (scores: Metrics["classes"][number]) => number): number =>
      classes.reduce((total, scores) => total + (scores.label === "Other" ? 0 : count(scores)), 0);
    const [pages, found, given] = [sum(({ pages }) => pages), sum(({ right }) => right), sum(({ answers }) => answers)];
    return { pages, found, wrong: given - found, f1: (2 * found) / (pages + given) };
  };
  printTable(
    [`${ofRoles(byKind).pages} pages with a role, of ${rows.length}`, "found", "given a wrong role", "F1"],
    Object.entries(all).map(([name, metrics]) => {
      const { found, wrong, f1 } = ofRoles(metrics);
      return [name, String(found), String(wrong), f1];
    }),
  );
  reportTarget(
    "F1 within five points of the bundled kind",
    ofRoles(withKeywords).f1 >= ofRoles(byKind).f1 - TARGETS.rolesBehind,
  );
}

if (flags.only !== "roles") await subjects();
if (flags.only !== "subjects") await roles();
