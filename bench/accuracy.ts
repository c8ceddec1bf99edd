// The bundled model's accuracy on the files that are set aside for measuring. `--detail` adds languages and roots.

import { rootOf } from "../dist/core/model/label-tree.js";
import { loadModel } from "../dist/index.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";
import {
  type Answer,
  answersOf,
  hasRightRoot,
  isAnswered,
  isLabelled,
  share,
  topicFigures,
} from "./support/score-answers.js";

const folder = dataFolder();
const model = await loadModel();
/** Only their roots mean anything. */
const LABELLED_BY_PEOPLE = [
  ...["ro", "es", "cs", "fa", "tr", "zh", "de"].map((language) => `news/${language}`),
  "sites/firms",
  "sites/fronts",
];
/** Those that the word table has no dictionary for. */
const PIECES_ONLY = "bg bn ca et he hr lt lv ms no sk sl sr sw ta th tl ur".split(" ");
const AFRICAN_AND_READ = ["en", "fr", "sw"];

const answer = (rows: readonly DataRow[]): Answer[] =>
  answersOf(rows, (row, minScore) => model.classify({ text: "", ...row }, { minScore }));
const isContent = ({ row }: Answer): boolean => (row.status ?? "ok") === "ok";
const isTakenForContent = ({ usual }: Answer): boolean => usual.status === "ok" || usual.status === "unsure";

function printGroups(title: string, answers: readonly Answer[], keyOf: (row: DataRow) => string): void {
  const labelled = answers.filter(isLabelled);
  const groups = [...new Set(labelled.map(({ row }) => keyOf(row)))].sort();
  printTable(
    [title, "rows", "root"],
    groups.map((key) => {
      const members = labelled.filter(({ row }) => keyOf(row) === key);
      return [key, members.length, share(members, hasRightRoot)];
    }),
  );
}

const [web, pages, otherPages, africa] = ["web/dev", "pages/dev", "pages/dev-languages", "news/africa"].map((name) =>
  answer(readRows(folder, name)),
) as [Answer[], Answer[], Answer[], Answer[]];
const modelLabelled = {
  "web/dev": web,
  "web/dev, 18 languages without a dictionary": web.filter(({ row }) => PIECES_ONLY.includes(row.lang!)),
  "pages/dev": pages,
  "pages/dev-languages": otherPages,
};
printTable(
  "file,rows,root,root not English,exact,language,calibration error,answered,root where answered".split(","),
  Object.entries(modelLabelled).map(([name, some]) => [name, some.length, ...Object.values(topicFigures(some))]),
);

const humanLabelled = [
  ...LABELLED_BY_PEOPLE.map((name) => [name, answer(readRows(folder, name))] as const),
  ["news/africa: en, fr, sw", africa.filter(({ row }) => AFRICAN_AND_READ.includes(row.lang!))] as const,
  [
    "news/africa: languages it does not read",
    africa.filter(({ row }) => !AFRICAN_AND_READ.includes(row.lang!)),
  ] as const,
];
printTable(
  ["file", "rows", "root", "answered", "root where answered"],
  humanLabelled.map(([name, some]) => {
    const { root, answered, rootWhereAnswered } = topicFigures(some);
    return [name, some.length, root, answered, rootWhereAnswered];
  }),
);

// The status rules were written with the 1st, 3rd, 5th... rows in view, so only the others measure them.
const standIns = answer(readRows(folder, "pages/dev-statuses").filter((_, at) => at % 2 === 1));
const withKind = pages.filter((each) => each.row.kind && isContent(each));
printTable(
  ["measure", "rows", "share"],
  (
    [
      ["pages/dev: right kind", withKind, ({ row, forced }) => forced.kind?.id === row.kind],
      ["pages/dev: given a kind by default", withKind, ({ usual }) => usual.kind !== undefined],
      ["pages/dev: content taken for none", pages.filter(isContent), (each) => !isTakenForContent(each)],
      ["pages/dev-statuses: non-content caught", standIns, (each) => !isTakenForContent(each)],
      ["pages/dev-statuses: given no topic", standIns, (each) => !isAnswered(each)],
    ] satisfies [string, Answer[], (answer: Answer) => boolean][]
  ).map(([name, some, test]) => [name, some.length, share(some, test)]),
);

if (process.argv.includes("--detail")) {
  printGroups("web/dev: language", web, ({ lang }) => lang ?? "und");
  printGroups("web and pages: first label's root", [...web, ...pages, ...otherPages], ({ labels }) =>
    rootOf(labels[0]!),
  );
}
