// Corrects pages of pages/train, adapts the bundled model, and measures what that does to other pages.
// Usage: npx tsx bench/adapt.ts DATA [--corrections 50] [--runs 5]
import { parseArgs } from "node:util";
import { Random } from "../dist/core/learners/random.js";
import type { Classifier } from "../dist/core/model/classifier.js";
import { rootOf } from "../dist/core/model/label-tree.js";
import { loadClassifier } from "../dist/core/model/load-model.js";
import { adaptModel } from "../dist/directory/adapt-model.js";
import { Directory } from "../dist/directory/directory.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";

const GREATEST_FALL = 0.005;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corrections: { type: "string", default: "50" }, runs: { type: "string", default: "5" } },
});
const folder = dataFolder(positionals[0]);
const model = await loadClassifier();
const read = (name: string): (DataRow & { reading: ReturnType<Classifier["reader"]["read"]> })[] =>
  readRows(folder, name).map((row) => ({ ...row, reading: model.reader.read(row) }));
type Row = ReturnType<typeof read>[number];
const dev = read("pages/dev");
const train = read("pages/train").filter((row) => row.reading.status === "ok" && row.labels.length > 0);

const answerOf = (by: Classifier, row: Row): string | undefined => by.resultOf(row, row.reading).topics[0]?.id;
const share = (rows: Row[], test: (row: Row) => boolean): number => rows.filter(test).length / rows.length;

function accuracies(by: Classifier): [root: number, exact: number] {
  const answers = new Map(dev.map((row) => [row, answerOf(by, row)]));
  return [
    share(dev, (row) => row.labels.some((label) => rootOf(label) === rootOf(answers.get(row) ?? ""))),
    share(dev, (row) => row.labels.includes(answers.get(row) ?? "")),
  ];
}

/** The pages that a reviewer would meet: the model's mistakes, or any page, with one in five put under a wrong topic. */
function choose(kind: string, random: Random): Row[] {
  const rows =
    kind === "mistakes" ? train.filter((row) => !row.labels.includes(answerOf(model, row) ?? "")) : [...train];
  random.shuffle(rows);
  const wrong = (row: Row): Row => ({ ...row, labels: [model.labels[random.below(model.labels.length)]!] });
  return rows
    .slice(0, Number(values.corrections))
    .map((row, at) => (kind !== "mistakes" && at % 5 === 0 ? wrong(row) : row));
}

const [root, exact] = accuracies(model);
const table: (string | number | undefined)[][] = [["none", undefined, undefined, root, exact]];
for (const kind of ["mistakes", "a fifth wrong"]) {
  for (let seed = 1; seed <= Number(values.runs); seed++) {
    const directory = await Directory.open(":memory:");
    const rows = choose(kind, new Random(seed));
    for (const row of rows) {
      await directory.save(model, model.resultOf(row, row.reading), { row });
      await directory.correct(row.url!, row.labels, "page");
    }
    const adapted = (await adaptModel(directory, model)).model;
    await directory.close();
    const learned = share(rows, (row) =>
      row.labels.some((label) => `${answerOf(adapted, row)}/`.startsWith(`${label}/`)),
    );
    const after = accuracies(adapted);
    table.push([`${kind}, seed ${seed}`, rows.length, learned, ...after]);
    if (Math.max(root - after[0], exact - after[1]) > GREATEST_FALL) process.exitCode = 1;
  }
}
printTable(["corrections", "pages", "now answered as corrected", "dev root", "dev exact"], table);
console.log(`Target: pages/dev falls by at most ${GREATEST_FALL}. ${process.exitCode ? "Missed." : "Met."}`);
