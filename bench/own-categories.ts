// A model from dmoz's class names and ten keywords a class, alone and with pages added, scored on `test`.
// Usage: npx tsx bench/own-categories.ts DATA_FOLDER [--draws 3] [--unlabelled 3702]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Random } from "../dist/core/learners/random.js";
import { evaluate } from "../dist/evaluation/evaluate.js";
import { type TrainOptions, train } from "../dist/train/train.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { type DataRow, readRows } from "./support/read-rows.js";
import { reportTarget } from "./support/training-run.js";

const PAGES_A_CLASS = 5;
const TARGETS = { keywords: 0.72, examples: 0.78 };

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { draws: { type: "string", default: "3" }, unlabelled: { type: "string", default: "3702" } },
});
const folder = dataFolder(positionals[0]);
const [trainRows, testRows] = [readRows(folder, "dmoz/train"), readRows(folder, "dmoz/test")];
const taxonomy = readFileSync(new URL("dmoz-taxonomy.yaml", import.meta.url), "utf8");
const table: (string | number | undefined)[][] = [];

/** A test page that gets no topic counts as wrong. */
async function accuracyOf(name: string, rows: readonly DataRow[], options: TrainOptions): Promise<number> {
  const metrics = await evaluate(testRows, { model: await train(rows, options), threads: 1 });
  table.push([name, metrics.accuracy, metrics.macro.f1, metrics.calibration?.error]);
  console.error(table.at(-1)!.join("  "));
  return metrics.accuracy;
}

function shuffled(seed: number): DataRow[] {
  const rows = [...trainRows];
  new Random(seed).shuffle(rows);
  return rows;
}

function examples(draw: number): DataRow[] {
  const counts = new Map<string, number>();
  return shuffled(draw).filter(({ labels: [label = ""] }) => {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    return counts.get(label)! <= PAGES_A_CLASS;
  });
}

const keywords = await accuracyOf("names and keywords", [], { taxonomy });
const draws = Number(flags.draws);
let withExamples = 0;
for (let draw = 1; draw <= draws; draw++) {
  withExamples += (await accuracyOf(`with five pages a class, draw ${draw}`, examples(draw), { taxonomy })) / draws;
}
const unlabelled = shuffled(0)
  .slice(0, Number(flags.unlabelled))
  .map((row) => ({ ...row, labels: [] }));
await accuracyOf(`with ${unlabelled.length} unlabelled pages`, unlabelled, { taxonomy });
await accuracyOf("the pages of draw 1 without the taxonomy", examples(1), {});
const names = Object.fromEntries(trainRows.map(({ labels }) => [labels[0], null]));
await accuracyOf("names alone", [], { taxonomy: names });

printTable(["dmoz", "accuracy", "macro-F1", "calibration error"], table);
reportTarget(`${TARGETS.keywords} from names and keywords`, keywords >= TARGETS.keywords);
reportTarget(
  `${TARGETS.examples} with five pages a class; mean ${withExamples.toFixed(3)}`,
  withExamples >= TARGETS.examples,
);
