import type { Mistake } from "../evaluation.js";
import { figure } from "../figures.js";
import { type Html, html, pageName, table } from "./html.js";

export function mistakesSection(mistakes: readonly Mistake[]): Html {
  const rows = mistakes.map((mistake) => [
    pageName(mistake),
    mistake.labels.join(", "),
    mistake.answer,
    figure(mistake.score),
  ]);
  return html`<section><h2>Most confident mistakes</h2>
    ${
      rows.length === 0
        ? html`<p class="lede">No page was given a wrong topic.</p>`
        : html`<p class="lede">Read these first: where a model is sure and wrong, the label is often at fault.</p>
        ${table("mistakes", ["Page", "Label", "Answer", "Score"], rows)}`
    }</section>`;
}
