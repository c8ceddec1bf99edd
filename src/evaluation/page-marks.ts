import type { Outcome } from "./outcome.js";

/** What a page adds to a ratio: `part` to its numerator and `whole` to its denominator. */
export interface Mark {
  readonly site: string | undefined;
  readonly part: number;
  readonly whole: number;
}

export function accuracyMark({ site, labels, answers }: Outcome): Mark {
  return { site, part: answers[0] && labels.includes(answers[0].label) ? 1 : 0, whole: 1 };
}

export function microF1Mark({ site, labels, answers }: Outcome): Mark {
  const right = answers.filter(({ label }) => labels.includes(label)).length;
  return { site, part: 2 * right, whole: labels.length + answers.length };
}

/** 0 where there is nothing to divide by, as scikit-learn has it. */
export function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

export function ratioOf(marks: readonly Mark[]): number {
  return share(
    sumOf(marks, ({ part }) => part),
    sumOf(marks, ({ whole }) => whole),
  );
}
