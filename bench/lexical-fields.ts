// How well the bundled lexical fields classify from their SQL tables, with no training.
// Usage: npx tsx bench/lexical-fields.ts DATA [SET...]

import { rootOf } from "../dist/core/model/label-tree.js";
import { loadClassifier } from "../dist/core/model/load-model.js";
import { Directory } from "../dist/directory/directory.js";
import { fieldsModel, fillFields } from "../dist/directory/fields/fill-fields.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";

const folder = dataFolder();
const sets = process.argv.length > 3 ? process.argv.slice(3) : ["pages/dev", "pages/dev-languages"];
const directory = await Directory.open(":memory:");
await fillFields(directory, await loadClassifier());
const model = await fieldsModel(directory);
await directory.close();

const table = sets.map((name) => {
  const rows = readRows(folder, name);
  const sums = { root: 0, exact: 0, score: 0 };
  for (const row of rows) {
    const { id = "", score = 0 } = model.classify(row).topics[0] ?? {};
    sums.root += Number(row.labels.map(rootOf).includes(rootOf(id)));
    sums.exact += Number(row.labels.includes(id));
    sums.score += score;
  }
  return [name, rows.length, ...Object.values(sums).map((sum) => sum / rows.length)];
});
printTable(["set", "pages", "root accuracy", "exact accuracy", "mean score"], table);
