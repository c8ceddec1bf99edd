import type { Candidate, Comparison } from "../comparison.js";
import { figure, MEASURE_NAMES, megabytes, range, seconds, whole } from "../figures.js";
import { type Html, html, table } from "./html.js";

export function comparisonSection({ candidates, measure }: Comparison): Html {
  const intervals = candidates.map(({ evaluation }) => evaluation.intervals[measure]);
  const from = Math.floor(Math.min(...intervals.map(({ low }) => low)) * 20) / 20;
  const to = Math.ceil(Math.max(...intervals.map(({ high }) => high)) * 20) / 20;
  const place = (share: number): number => (100 * (share - from)) / (to - from);
  const rows = candidates.map((candidate, at) => {
    const { accuracy, micro, macro } = candidate.evaluation;
    const { low, high } = intervals[at]!;
    return [
      html`${candidate.name}${standing(candidate, at)}`,
      html`<div class="span" role="img" aria-label="${range({ low, high })}" title="${range({ low, high })}">
      <i style="left:${place(low)}%;right:${100 - place(high)}%"></i>
      <b style="left:${place(measure === "accuracy" ? accuracy : micro.f1)}%"></b></div>`,
      ...[accuracy, micro.f1, macro.f1].map(figure),
      seconds(candidate.trainingSeconds),
      whole(candidate.pagesPerSecond),
      megabytes(candidate.modelBytes),
    ];
  });
  const scale = `From ${from.toFixed(2)} to ${to.toFixed(2)}`;
  const header = ["Candidate", scale, "Accuracy", "Micro-F1", "Macro-F1", "Training", "Pages a second", "Size"];
  return html`<section><h2>Comparison</h2>
    <p class="lede">A dot is the ${MEASURE_NAMES[measure]} and its line the 95% interval. “Close” marks a gap to the best that
    may be chance, by a paired test on the same pages. Times are CPU time.</p>
    ${table("candidates", header, rows)}</section>`;
}

function standing({ behindBest }: Candidate, rank: number): Html | false {
  if (rank === 0) return html` <span class="tag best">best</span>`;
  return behindBest.low <= 0 && html` <span class="tag">close</span>`;
}
