import { UsageError } from "../../core/errors.js";
import type { Discovery } from "../../train/discovery/discovery.js";
import type { Comparison } from "../comparison.js";
import type { Evaluation } from "../evaluation.js";
import { counted, figure, pagesScored, range } from "../figures.js";
import { comparisonNotes, evaluationNotes, splitSentence } from "../notes.js";
import { type Summary, summaryNotes, summarySentence } from "../summary/summary.js";
import { calibrationSection } from "./calibration-section.js";
import { classSection } from "./class-section.js";
import { comparisonSection } from "./comparison-section.js";
import { confusionSection } from "./confusion-section.js";
import { discoverySections, discoverySentence } from "./discovery-sections.js";
import { Html, html, tile } from "./html.js";
import { mistakesSection } from "./mistakes-section.js";
import { REPORT_STYLE } from "./report-style.js";
import { summarySections } from "./summary-sections.js";

/** Tells a report from any other HTML file. */
export const REPORT_START = "<!doctype html><!-- webtaxon report -->";

/**
 * What `evaluate`, `compare` or `discover` gave, as one HTML page that loads nothing and runs no script.
 *
 * @example
 * writeFileSync("report.html", renderReport(await evaluate(rows)));
 */
export function renderReport(subject: Evaluation | Comparison | Discovery): string {
  if (
    typeof subject !== "object" ||
    !subject ||
    !("candidates" in subject || "confusion" in subject || "outliers" in subject)
  ) {
    throw new UsageError("invalid-input", "A report is made of an evaluation, a comparison or a discovery.", {
      value: subject,
      remedy: "Pass what `await evaluate()`, `await compare()` or `await discover()` gave.",
    });
  }
  if ("outliers" in subject)
    return page("Discovered categories", discoverySentence(subject), discoverySections(subject));
  if ("candidates" in subject) {
    const body = html`${notes(comparisonNotes(subject))}${comparisonSection(subject)}${candidateTabs(subject)}`;
    return page(`Comparison of ${counted(subject.candidates.length, "candidate")}`, splitSentence(subject), body);
  }
  return page(`Evaluation of the model “${subject.model}”`, `Scored on ${pagesScored(subject)}.`, details(subject));
}

export function renderSummary(summary: Summary): string {
  return page("Summary of results", summarySentence(summary), summarySections(summary, notes(summaryNotes(summary))));
}

function page(title: string, summary: string, body: Html): string {
  const { markup } = html`<html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title><style>${new Html(REPORT_STYLE)}</style></head>
    <body><header><p class="brand">webtaxon</p><h1>${title}</h1><p class="lede">${summary}</p></header>
    <main>${body}</main></body></html>`;
  return `${REPORT_START}\n${markup}\n`;
}

function details(evaluation: Evaluation): Html {
  const { accuracy, micro, macro, intervals, calibration, severalLabels, exactMatch } = evaluation;
  return html`<dl class="tiles">
    ${tile("Accuracy", figure(accuracy), `95%: ${range(intervals.accuracy)}`)}
    ${tile("Micro-F1", figure(micro.f1), `95%: ${range(intervals.microF1)}`)}
    ${tile("Macro-F1", figure(macro.f1), "each class counts the same")}
    ${severalLabels && tile("Exact match", figure(exactMatch), "every label, and no other")}
    ${calibration && tile("Calibration error", figure(calibration.error), `Brier score ${figure(calibration.brier)}`)}</dl>
    ${notes(evaluationNotes(evaluation))}${confusionSection(evaluation)}${classSection(evaluation)}
    ${calibration && calibrationSection(calibration)}${mistakesSection(evaluation.mistakes)}`;
}

function candidateTabs({ candidates }: Comparison): Html {
  const tabs = candidates.map(
    ({ name, evaluation }, at) =>
      html`<input type="radio" name="candidate" id="candidate-${at}"${at === 0 && html` checked`}>
      <label for="candidate-${at}">${name}</label><div class="panel">${details(evaluation)}</div>`,
  );
  return html`<h2 class="apart">A closer look</h2><div class="tabs">${tabs}</div>`;
}

function notes(lines: readonly string[]): Html | false {
  return lines.length > 0 && html`<ul class="notes">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}
