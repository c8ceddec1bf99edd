import type { ConfusionCell } from "./evaluation.js";
import type { Outcome } from "./outcome.js";

/**
 * The cells that are not 0, fullest first. A right answer counts on the diagonal. Each label that was missed is
 * paired with each wrong answer of its page, and whichever has no partner with null.
 */
export function confusionCells(outcomes: readonly Outcome[]): ConfusionCell[] {
  const cells = new Map<string, ConfusionCell>();
  const count = (label: string | null, answer: string | null): void => {
    const key = JSON.stringify([label, answer]);
    if (!cells.has(key)) cells.set(key, { label, answer, pages: 0 });
    cells.get(key)!.pages++;
  };
  for (const { labels, answers } of outcomes) {
    const given = answers.map(({ label }) => label);
    const missed = labels.filter((label) => !given.includes(label));
    const wrong = given.filter((answer) => !labels.includes(answer));
    for (const label of labels) if (given.includes(label)) count(label, label);
    if (missed.length + wrong.length === 0) continue;
    for (const label of orNull(missed)) for (const answer of orNull(wrong)) count(label, answer);
  }
  return [...cells.values()].sort((a, b) => b.pages - a.pages);
}

/** The cells in which one label was taken for another. */
export function mixUps(cells: readonly ConfusionCell[]): ConfusionCell[] {
  return cells.filter(({ label, answer }) => label !== answer && label !== null && answer !== null);
}

function orNull(labels: string[]): (string | null)[] {
  return labels.length > 0 ? labels : [null];
}
