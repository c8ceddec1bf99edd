import { listed, whole } from "../evaluation/figures.js";
import type { ModelContent } from "../model/model-content.js";
import type { TrainingSummary } from "../model/training-summary.js";
import { headedLines } from "./text-table.js";

/** A class with fewer pages is seldom learnt well. */
const FEW_PAGES = 5;

/** What a newly trained model was made of, and how well it did. */
export function trainingLines({ topics, training }: ModelContent): string[] {
  const { pages, classes, leftOut, lostLabels, preset } = training as TrainingSummary;
  const { recipe, validation } = topics;
  const features = topics.features.reduce((sum, { size }) => sum + size, 0);
  const parts = new Set(topics.features.map(({ prefix, kind }) => prefix || kind));
  const small = classes.filter(({ count }) => count < FEW_PAGES).map(({ name }) => name);
  const learns = recipe.learner !== "rules";
  const score = validation && `${validation.measure.replace("f1", "F1")} ${validation.score.toFixed(3)}`;
  const rows: [heading: string, text: string | false][] = [
    ["Pages", `${whole(pages)} in ${whole(topics.classes.length)} classes`],
    ["Left out", leftOut.map(({ name, count }) => `${whole(count)} ${name}`).join(", ")],
    ["Warning", lostLabels.length > 0 && `no page is left of ${listed(lostLabels)}, which the model cannot answer`],
    ["Warning", learns && small.length > 0 && `fewer than ${FEW_PAGES} pages of ${listed(small)}`],
    [
      "Recipe",
      `${preset ? `preset ${preset}: ` : ""}${recipe.learner} on ${whole(features)} features (${[...parts].join(", ")})`,
    ],
    [
      "Validation",
      validation ? `${score} on ${whole(validation.rows)} ${learns ? "held-out " : ""}pages` : "none: too few pages",
    ],
  ];
  return headedLines(rows);
}
