import type { ClassScores, Scores } from "./evaluation.js";
import type { Outcome } from "./outcome.js";
import { share, sumOf } from "./page-marks.js";

type Counts = Pick<ClassScores, "pages" | "answers" | "right">;

/** Of every label that was due or given, each before those under it. */
export function classScores(outcomes: readonly Outcome[]): ClassScores[] {
  const counts = new Map<string, Counts>();
  const countsOf = (label: string): Counts => {
    if (!counts.has(label)) counts.set(label, { pages: 0, answers: 0, right: 0 });
    return counts.get(label)!;
  };
  for (const { labels, answers } of outcomes) {
    for (const label of labels) countsOf(label).pages++;
    for (const { label } of answers) {
      countsOf(label).answers++;
      if (labels.includes(label)) countsOf(label).right++;
    }
  }
  const sortKey = (label: string): string => label.toLowerCase().replaceAll("/", "\0");
  const labels = [...counts.keys()].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  return labels.map((label) => ({ label, ...countsOf(label), ...scoresOf(countsOf(label)) }));
}

export function microScores(classes: readonly ClassScores[]): Scores {
  const total = (name: keyof Counts): number => sumOf(classes, (counts) => counts[name]);
  return scoresOf({ pages: total("pages"), answers: total("answers"), right: total("right") });
}

/** A label that no page has is no class of the data: a parent given for an unsure child is counted as that miss alone. */
export function macroScores(classes: readonly ClassScores[]): Scores {
  const present = classes.filter(({ pages }) => pages > 0);
  const mean = (name: keyof Scores): number => sumOf(present, (scores) => scores[name]) / present.length;
  return { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") };
}

function scoresOf({ pages, answers, right }: Counts): Scores {
  return { precision: share(right, answers), recall: share(right, pages), f1: share(2 * right, pages + answers) };
}
