import type { ModelContent } from "../core/model/model-content.js";
import { counted, listed, whole } from "../evaluation/figures.js";
import type { TaxonomySummary, TrainingSummary } from "../train/training-summary.js";
import { headedLines } from "./text-table.js";

/** A class with fewer pages is seldom learnt well. */
const FEW_PAGES = 5;

type Row = [heading: string, text: string | false];

/** What a newly trained model was made of, and how well it did. */
export function trainingLines({ topics, training }: ModelContent): string[] {
  const { pages, classes, leftOut, lostLabels, truncated = 0, preset, taxonomy } = training as TrainingSummary;
  const { recipe, validation } = topics;
  const features = topics.features.reduce((sum, { size }) => sum + size, 0);
  const parts = new Set(topics.features.map(({ prefix, kind }) => prefix || kind));
  const small = classes.filter(({ count }) => count < FEW_PAGES).map(({ name }) => name);
  const learns = recipe.learner !== "rules";
  const needsPages = learns && !taxonomy;
  const score = validation && `${validation.measure.replace("f1", "F1")} ${validation.score.toFixed(3)}`;
  const rows: Row[] = [
    ...(taxonomy ? taxonomyRows(taxonomy, pages, topics.classes) : []),
    ["Pages", !taxonomy && pages > 0 && `${whole(pages)} in ${whole(topics.classes.length)} classes`],
    ["Left out", leftOut.map(({ name, count }) => `${whole(count)} ${name}`).join(", ")],
    ["Warning", lostLabels.length > 0 && `no page is left of ${listed(lostLabels)}, which the model cannot answer`],
    [
      "Warning",
      truncated > 0 && `truncated: only the beginning of ${counted(truncated, "page")} was read (see --max-bytes)`,
    ],
    ["Warning", needsPages && small.length > 0 && `fewer than ${FEW_PAGES} pages of ${listed(small)}`],
    [
      "Recipe",
      `${preset ? `preset ${preset}: ` : ""}${recipe.learner} on ${whole(features)} features (${[...parts].join(", ")})`,
    ],
    [
      "Validation",
      validation
        ? `${score} on ${whole(validation.rows)} ${learns ? "held-out " : ""}pages`
        : learns
          ? `none: too few ${taxonomy ? "labelled " : ""}pages`
          : "none: give labelled pages too, to have the rules scored",
    ],
  ];
  return headedLines(rows);
}

function taxonomyRows(taxonomy: TaxonomySummary, pages: number, classes: readonly string[]): Row[] {
  const { keywords, unlabelled, unknownWords } = taxonomy;
  const labelled = pages - unlabelled;
  return [
    ["Taxonomy", `${whole(classes.length)} categories and ${counted(keywords, "keyword")}: ${listed(classes)}`],
    ["New words", unknownWords.length > 0 && `${listed(unknownWords)} (counted only as spelt)`],
    ["Labelled", labelled > 0 && counted(labelled, "page")],
    ["Unlabelled", unlabelled > 0 && counted(unlabelled, "page")],
  ];
}
