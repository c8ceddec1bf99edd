// The bundled model's accuracy on the files that are set aside for measuring. `--detail` adds languages and roots.

import { rootOf } from "../dist/core/model/label-tree.js";
import { loadModel, type Result } from "../dist/index.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";

interface Answer {
  row: DataRow;
  result: Result;
}

const folder = dataFolder();
const model = await loadModel();
const NEWS = ["ro", "es", "cs", "fa", "tr", "zh"].map((language) => `news/${language}`);

const isContent = ({ row }: Answer): boolean => (row.status ?? "ok") === "ok";
const hasRightRoot = ({ row, result }: Answer): boolean =>
  row.labels.map(rootOf).includes(rootOf(result.topics[0]?.id ?? ""));

function answer(rows: readonly DataRow[]): Answer[] {
  return rows.map((row) => ({ row, result: model.classify({ text: "", ...row }) }));
}

function share(answers: readonly Answer[], isRight: (answer: Answer) => boolean): number | undefined {
  return answers.length > 0 ? answers.filter(isRight).length / answers.length : undefined;
}

/** The expected calibration error of the first topic, in ten bins. A root is right for any of its children. */
function calibrationError(answers: readonly Answer[]): number {
  const excess = new Float64Array(10);
  const firsts = answers.flatMap(({ row, result }) => (result.topics[0] ? { ...result.topics[0], row } : []));
  for (const { id, score, row } of firsts) {
    excess[Math.min(9, Math.floor(score * 10))]! +=
      score - Number(row.labels.some((label) => `${label}/`.startsWith(`${id}/`)));
  }
  return excess.reduce((sum, value) => sum + Math.abs(value), 0) / firsts.length;
}

function summary(name: string, answers: readonly Answer[]): (string | number | undefined)[] {
  const labelled = answers.filter(({ row }) => row.labels.length > 0);
  const isNews = name.startsWith("news");
  return [
    name,
    answers.length,
    share(labelled, hasRightRoot),
    share(
      labelled.filter(({ row }) => row.lang !== "en"),
      hasRightRoot,
    ),
    isNews ? undefined : share(labelled, ({ row, result }) => row.labels.includes(result.topics[0]?.id ?? "")),
    share(
      answers.filter((each) => each.row.kind && isContent(each)),
      ({ row, result }) => result.kind?.id === row.kind,
    ),
    share(
      labelled.filter(({ row }) => row.lang !== "und"),
      ({ row, result }) => result.language === row.lang,
    ),
    labelled.length > 0 && !isNews ? calibrationError(labelled) : undefined,
    share(answers.filter(isContent), ({ result }) => result.status !== "ok"),
    share(
      answers.filter((each) => !isContent(each)),
      ({ result }) => result.status !== "ok",
    ),
    share(answers, ({ result }) => result.warnings.includes("spam")),
  ];
}

function printGroups(title: string, answers: readonly Answer[], keyOf: (row: DataRow) => string): void {
  const labelled = answers.filter(({ row }) => row.labels.length > 0);
  const groups = [...new Set(labelled.map(({ row }) => keyOf(row)))].map((key) => ({
    key,
    members: labelled.filter(({ row }) => keyOf(row) === key),
  }));
  groups.sort((a, b) => b.members.length - a.members.length);
  printTable(
    [title, "pages", "root"],
    groups.map(({ key, members }) => [key, members.length, share(members, hasRightRoot)]),
  );
}

const sets = new Map(
  ["pages/dev", "pages/dev-languages", ...NEWS].map((name) => [name, answer(readRows(folder, name))]),
);
// The status rules were written from every other row of this file, so only the rest can measure them.
sets.set(
  "pages/dev-statuses, the half not used for rules",
  answer(readRows(folder, "pages/dev-statuses").filter((_, at) => at % 2 === 1)),
);
const withoutDiacritics = (text = ""): string => text.normalize("NFD").replace(/\p{M}/gu, "");
sets.set(
  "news/ro, no diacritics",
  answer(readRows(folder, "news/ro").map((row) => ({ ...row, text: withoutDiacritics(row.text) }))),
);

const MEASURES =
  "root,root not English,exact,kind,language,calibration error,real pages left without a topic,parked or blocked or error pages recognised,spam";
printTable(
  ["file", "rows", ...MEASURES.split(",")],
  [...sets].map(([name, answers]) => summary(name, answers)),
);
if (process.argv.includes("--detail")) {
  const pages = [...sets.get("pages/dev")!, ...sets.get("pages/dev-languages")!];
  printGroups("language", pages, ({ lang }) => lang ?? "und");
  printGroups("first label's root", pages, ({ labels }) => rootOf(labels[0] ?? ""));
}
