import type { CalibrationBin, CalibrationScores } from "../evaluation.js";
import { counted, figure, whole } from "../figures.js";
import { sumOf } from "../page-marks.js";
import { type Html, html, table } from "./html.js";

/** In pixels. */
const SIDE = 320;
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

export function calibrationSection({ bins }: CalibrationScores): Html {
  const total = sumOf(bins, ({ answers }) => answers);
  const thresholds = bins.map(({ from }, at) => {
    const kept = bins.slice(at);
    const answers = sumOf(kept, (bin) => bin.answers);
    const right = sumOf(kept, (bin) => bin.answers * bin.right);
    return [from.toFixed(1), whole(answers), figure(answers / total), figure(right / answers)];
  });
  return html`<section><h2>Calibration</h2>
    <p class="lede">On the dashed line a score means what it says: of the answers scored 0.8, eight in ten are right.
    Below it the model is too sure. A dot's area shows its number of answers.</p>
    <div class="beside">${curve(bins, total)}<div><h3>Choosing a threshold</h3>
    ${table("thresholds", ["Least score", "Answers kept", "Share kept", "Share right"], thresholds)}</div></div></section>`;
}

function curve(bins: readonly CalibrationBin[], total: number): Html {
  const x = (score: number): number => Math.round(score * SIDE);
  const y = (share: number): number => SIDE - x(share);
  const dot = ({ from, to, answers, meanScore, right }: CalibrationBin): Html =>
    html`<circle cx="${x(meanScore)}" cy="${y(right)}" r="${Math.max(3, 15 * Math.sqrt(answers / total))}">
    <title>Scores from ${from} to ${to}: ${counted(answers, "answer")}, ${figure(right)} right</title></circle>`;
  const tick = (at: number): Html =>
    html`<path class="rule" d="M${x(at)} 0v${SIDE}M0 ${y(at)}h${SIDE}"/>
    <text x="${x(at)}" y="${SIDE + 16}" text-anchor="middle">${at}</text><text x="-8" y="${y(at)}" text-anchor="end">${at}</text>`;
  return html`<svg class="curve" role="img" aria-label="Share of right answers against their score"
    viewBox="-56 -18 ${SIDE + 76} ${SIDE + 66}" width="${SIDE + 76}" font-size="12">
    <rect class="plot" width="${SIDE}" height="${SIDE}"/>${TICKS.map(tick)}
    <text x="${SIDE / 2}" y="${SIDE + 38}" text-anchor="middle">Score</text>
    <text transform="translate(-44 ${SIDE / 2}) rotate(-90)" text-anchor="middle">Share right</text>
    <path class="ideal" d="M0 ${SIDE}L${SIDE} 0"/>
    <polyline points="${bins.map(({ meanScore, right }) => `${x(meanScore)},${y(right)}`).join(" ")}"/>
    ${bins.map(dot)}</svg>`;
}
