import type { ClassScores, Evaluation, Scores } from "../evaluation.js";
import { figure, whole } from "../figures.js";
import { type Html, html, table } from "./html.js";

export function classSection(evaluation: Evaluation): Html {
  const { micro, macro, levels } = evaluation;
  const bars = ({ precision, recall, f1 }: Scores): Html[] => [bar(precision, "soft"), bar(recall, "soft"), bar(f1)];
  const rows = [
    ...inReportOrder(evaluation)
      .filter(({ pages }) => pages > 0)
      .map((scores) => [scores.label, whole(scores.pages), ...bars(scores)]),
    ["Micro average", "", ...bars(micro)],
    ["Macro average", "", ...bars(macro)],
  ];
  const levelRows = levels.map(({ level, accuracy, microF1, macroF1 }) => [
    level === 1 ? "1 (roots)" : level,
    ...[accuracy, microF1, macroF1].map((share) => bar(share)),
  ]);
  return html`<section><h2>By class</h2>
    <p class="lede">Precision is the share of a class's answers that are right, and recall the share of its pages that
    were found.</p>
    ${table("classes", ["Class", "Pages", "Precision", "Recall", "F1"], rows)}
    ${levels.length > 0 && html`<h3>By level of the hierarchy</h3>${table("levels", ["Level", "Accuracy", "Micro-F1", "Macro-F1"], levelRows)}`}
    </section>`;
}

function bar(share: number, shade: "soft" | "full" = "full"): Html {
  return html`<div class="meter">${figure(share)}<span><i class="${shade}" style="width:${share * 100}%"></i></span></div>`;
}

/** A hierarchy keeps its branches together; flat classes go from the largest to the smallest. */
export function inReportOrder({ classes, levels }: Evaluation): ClassScores[] {
  return levels.length > 0 ? classes : classes.toSorted((a, b) => b.pages - a.pages);
}
