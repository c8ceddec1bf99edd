import { rootOf } from "../../core/model/label-tree.js";
import { mixUps } from "../confusion-cells.js";
import type { ClassScores, ConfusionCell, Evaluation } from "../evaluation.js";
import { counted, whole } from "../figures.js";
import { EVALUATION_LIMITS } from "../limits.js";
import { inReportOrder } from "./class-section.js";
import { type Html, html, table } from "./html.js";

/** In pixels. Below `counted`, a cell has no room for its number. */
const CELL = { least: 11, counted: 19, most: 44 };
/** A grid grows past its usual width only to keep its numbers, or its least cell. */
const GRID = { usual: 640, widest: 900 };
const LONGEST_LABEL = 34;
const CONFUSIONS_LISTED = 10;
/** Where classes have no branches, a line after this many helps the eye along a row. */
const RULED_EVERY = 5;
const NO_LABEL = "(extra answer)";
const NO_ANSWER = "(no answer)";

type Axis = readonly (string | null)[];

export function confusionSection(evaluation: Evaluation): Html {
  const classes = drawnClasses(evaluation);
  const drawn = new Set<string | null>([null, ...classes.map(({ label }) => label)]);
  const cells = evaluation.confusion.filter(({ label, answer }) => drawn.has(label) && drawn.has(answer));
  const confusions = mixUps(evaluation.confusion)
    .slice(0, CONFUSIONS_LISTED)
    .map(({ label, answer, pages }) => [label, answer, whole(pages)]);
  const omitted = evaluation.classes.length - classes.length;
  return html`<section><h2>Confusion matrix</h2>
    <p class="lede">A row is a label and a column an answer. <span class="key right"></span>Right answers and
    <span class="key wrong"></span>mistakes grow stronger with their share of the row; point at a cell for its count.
    ${omitted > 0 && `The ${whole(omitted)} classes with the fewest mistakes are not drawn.`}</p>
    <div class="scroll" tabindex="0">${matrix(classes, cells, evaluation.levels.length > 0)}</div>
    ${confusions.length > 0 && html`<h3>Commonest confusions</h3>${table("pairs", ["Label", "Taken for", "Pages"], confusions)}`}
    </section>`;
}

function drawnClasses(evaluation: Evaluation): ClassScores[] {
  const mistakes = ({ pages, answers, right }: ClassScores): number => pages + answers - 2 * right;
  const worst = evaluation.classes.toSorted((a, b) => mistakes(b) - mistakes(a));
  const kept = new Set(worst.slice(0, EVALUATION_LIMITS.matrixClasses));
  return inReportOrder(evaluation).filter((scores) => kept.has(scores));
}

function matrix(classes: readonly ClassScores[], cells: readonly ConfusionCell[], hasBranches: boolean): Html {
  const labels = classes.map(({ label }) => label);
  const rows: Axis = cells.some(({ label }) => label === null) ? [...labels, null] : labels;
  const columns: Axis = cells.some(({ answer }) => answer === null) ? [...labels, null] : labels;
  const size = cellSize(columns.length);
  const font = Math.min(13, size - 1);
  const longest = Math.max(NO_LABEL.length, ...labels.map((label) => shortened(label).length));
  const margin = Math.ceil(longest * font * 0.6) + 12;
  const [width, height] = [columns.length * size, rows.length * size];
  const middle = (at: number): number => (at + 0.5) * size;
  const name = (label: string | null, otherwise: string): Html =>
    html`${shortened(label ?? otherwise)}<title>${label ?? otherwise}</title>`;
  const rulesOf = (axis: Axis): number[] =>
    [...axis.keys()].filter((at) => at > 0 && startsGroup(axis, at, hasBranches)).map((at) => at * size);
  const lines = [...rulesOf(rows).map((y) => `M0 ${y}h${width}`), ...rulesOf(columns).map((x) => `M${x} 0v${height}`)];

  const cellOf = ({ label, answer, pages }: ConfusionCell): Html => {
    const [row, column] = [rows.indexOf(label), columns.indexOf(answer)];
    const total = label === null ? classes[column]!.answers : classes[row]!.pages;
    const strength = 0.2 + 0.8 * Math.min(1, pages / total) ** 0.7;
    const count = html`<text x="${middle(column)}" y="${middle(row)}" class="${strength > 0.7 ? "on-strong" : "on-faint"}"
      font-size="${Math.min(13, size * 0.5, (size * 1.6) / String(pages).length)}">${pages}</text>`;
    return html`<g class="cell"><title>${label ?? NO_LABEL} → ${answer ?? NO_ANSWER}: ${counted(pages, "page")}</title>
      <path class="cross" d="M0 ${row * size}h${width}v${size}H0zM${column * size} 0h${size}v${height}h${-size}z"/>
      <rect class="${label === answer ? "right" : "wrong"}" x="${column * size + 0.5}" y="${row * size + 0.5}"
      width="${size - 1}" height="${size - 1}" rx="2" fill-opacity="${strength}"/>${size >= CELL.counted && count}</g>`;
  };

  return html`<svg class="matrix" role="img" aria-label="Confusion matrix of ${counted(labels.length, "class")}"
    width="${margin + width + 1}" height="${margin + height + 1}" font-size="${font}">
    <g transform="translate(${margin} ${margin})">
    <rect class="plot" width="${width}" height="${height}"/><path class="rule" d="${lines.join("")}"/>
    ${rows.map((label, at) => html`<text x="-6" y="${middle(at)}" text-anchor="end">${name(label, NO_LABEL)}</text>`)}
    ${columns.map((label, at) => html`<text transform="translate(${middle(at)} -6) rotate(-90)">${name(label, NO_ANSWER)}</text>`)}
    ${cells.map(cellOf)}</g></svg>`;
}

function cellSize(columns: number): number {
  if (columns * CELL.counted > GRID.widest) return Math.max(CELL.least, Math.floor(GRID.widest / columns));
  return Math.max(CELL.counted, Math.min(CELL.most, Math.floor(GRID.usual / columns)));
}

function startsGroup(axis: Axis, at: number, hasBranches: boolean): boolean {
  if (axis[at] === null) return true;
  if (hasBranches) return rootOf(axis[at]!) !== rootOf(axis[at - 1]!);
  return axis.length <= 2 * RULED_EVERY || at % RULED_EVERY === 0;
}

/** The end of a path tells more than its start. */
function shortened(label: string): string {
  const characters = [...label];
  return characters.length > LONGEST_LABEL ? `…${characters.slice(1 - LONGEST_LABEL).join("")}` : label;
}
