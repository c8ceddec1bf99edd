// How many offers carry their risk, and how many other pages carry one: npx tsx bench/risks.ts DATA_FOLDER
import { readFileSync } from "node:fs";
import { rootOf } from "../dist/core/model/label-tree.js";
import { HARMFUL_TOPICS } from "../dist/core/model/risks.js";
import { loadModel, RISK_IDS } from "../dist/index.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";

const folder = dataFolder();
const model = await loadModel();

// Model-written, apart from the training texts. Never train or tune on them.
const lines = readFileSync(new URL("risk-pages.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n");
const pages = lines.map((line) => {
  const [risk, sort, language, title, text] = line.split("\t");
  const { risks = [], topics } = model.classify({ title, text });
  const hasHarmfulTopic = topics.some(({ id }) => HARMFUL_TOPICS.includes(rootOf(id)));
  return { risk, language, isOffer: sort === "offer", found: risks.map(({ id }): string => id), hasHarmfulTopic };
});

function scoresOf(name: string, some: typeof pages): (string | number)[] {
  const [offers, misses] = [some.filter(({ isOffer }) => isOffer), some.filter(({ isOffer }) => !isOffer)];
  return [
    name,
    `${offers.filter(({ risk, found }) => found.includes(risk!)).length} of ${offers.length}`,
    `${misses.filter(({ found }) => found.length > 0).length} of ${misses.length}`,
    misses.filter(({ hasHarmfulTopic }) => hasHarmfulTopic).length,
  ];
}

printTable(
  ["written pages", "offers with their risk", "near misses with any", "near misses under adult or gambling"],
  [
    scoresOf("all", pages),
    ...[...RISK_IDS, ...new Set(pages.map(({ language }) => language!))].map((name) =>
      scoresOf(
        name,
        pages.filter(({ risk, language }) => risk === name || language === name),
      ),
    ),
  ],
);

// These have no labels of risks, so each page that carries one is listed, to be looked at.
const real = readRows(folder, "pages/dev");
const risky = real.flatMap((row) => (model.classify(row).risks ?? []).map(({ id, score }) => [row.url!, id, score]));
printTable([`pages/dev: ${risky.length} risks on ${real.length} pages`, "risk", "score"], risky);
