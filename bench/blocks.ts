// The block classifier beside the page reader's own rule, and the two-phase preset beside flat text.
// Usage: npx tsx bench/blocks.ts DATA_FOLDER [--parts markup,rendered,preset] [--layouts CACHE_FILE]
import { parseArgs } from "node:util";
import { BLOCK_CLASSES, classifyBlocks } from "../dist/core/annotate/block-classifier.js";
import { classScores, macroScores } from "../dist/evaluation/class-scores.js";
import type { Outcome } from "../dist/evaluation/outcome.js";
import { assignFolds } from "../dist/train/assign-folds.js";
import { fitBlockWeights } from "../training/fit-block-weights.js";
import { type MarkedPage, renderedPages, savedPages, UNMARKED } from "../training/marked-pages.js";
import { dataFolder } from "./support/data-folder.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { reportTarget, type Trained, taskOf, trainOurs } from "./support/training-run.js";

const FOLDS = 5;
const FLAT = "title=1,description=1,keywords=1,heading=1,emphasis=1,anchor=1,body=1";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { parts: { type: "string", default: "markup,rendered,preset" }, layouts: { type: "string" } },
});
const folder = dataFolder(positionals[0]);
const parts = flags.parts.split(",");

if (parts.includes("markup")) {
  const pages = savedPages(folder);
  const [rule, markup] = printScores("as saved", { rule: byRule(pages), markup: crossValidated(pages) });
  reportTarget("macro-F1 0.10 above the rule", markup! >= rule! + 0.1);
}
if (parts.includes("rendered")) {
  const pages = await renderedPages(folder, flags.layouts);
  const markup = crossValidated(pages.map((page) => ({ ...page, layout: undefined })));
  printScores("visible when rendered", { rule: byRule(pages), markup, rendered: crossValidated(pages) });
}
if (parts.includes("preset")) await comparePreset();

function byRule(pages: readonly MarkedPage[]): Outcome[] {
  return pages.flatMap((marked) => outcomesOf(marked, (block) => marked.page.blocks[block]!.role));
}

function crossValidated(pages: readonly MarkedPage[]): Outcome[] {
  const sites = pages.map(({ site }) => site);
  const folds = assignFolds(
    sites.map((site) => ({ group: sites.indexOf(site), stratum: 0 })),
    FOLDS,
    0,
  );
  return [...new Set(folds)].flatMap((fold) => {
    const weights = fitBlockWeights(pages.filter((_page, row) => folds[row] !== fold));
    const heldOut = pages.filter((_page, row) => folds[row] === fold);
    return heldOut.flatMap((marked) => {
      const classes = classifyBlocks(marked.page, marked.layout, weights);
      return outcomesOf(marked, (block) => BLOCK_CLASSES[classes[block]!]!);
    });
  });
}

function outcomesOf({ classes, site }: MarkedPage, answerFor: (block: number) => string): Outcome[] {
  return classes.flatMap((classIndex, row): Outcome[] => {
    if (classIndex === UNMARKED) return [];
    const answers = [{ label: answerFor(row), score: 1 }];
    return [{ page: { row }, site, status: "ok", labels: [BLOCK_CLASSES[classIndex]!], answers }];
  });
}

/** Returns each contender's macro-F1. */
function printScores(title: string, contenders: Record<string, Outcome[]>): number[] {
  const rows = Object.entries(contenders).map(([name, outcomes]) => {
    const scores = classScores(outcomes);
    const byClass = BLOCK_CLASSES.map((label) => scores.find((score) => score.label === label)?.f1);
    return [name, outcomes.length, macroScores(scores).f1, ...byClass] as const;
  });
  printTable([`blocks ${title}`, "blocks", "macro-F1", ...BLOCK_CLASSES], rows);
  return rows.map((row) => row[2]);
}

/** The middle row has all of the preset but its classifier and tuning. */
async function comparePreset(): Promise<void> {
  const task = taskOf(readRows(folder, "dmoz/train"), readRows(folder, "dmoz/test"));
  const svm = ["--learner", "svm", "--stemmer", "snowball"];
  const runs: [string, Trained][] = [
    ["svm on flat text", await trainOurs(task, [...svm, "--sections", FLAT])],
    ["svm on sections, headline and the rule's roles", await trainOurs(task, svm)],
    ["two-phase", await trainOurs(task, ["--preset", "two-phase"])],
  ];
  printTable(
    ["dmoz", "accuracy", "macro-F1", "training (CPU s)"],
    runs.map(([name, { metrics, seconds }]) => [name, metrics.accuracy.toFixed(4), metrics.macro.f1, seconds]),
  );
  reportTarget("as accurate as flat text", runs[2]![1].metrics.accuracy >= runs[0]![1].metrics.accuracy);
}
