import { ANY_CHILD, ancestorsOf, isAncestorLabel } from "../core/model/label-tree.js";
import { siteOf } from "../core/page/address.js";
import type { Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import type { PageName } from "./evaluation.js";
import { EVALUATION_LIMITS } from "./limits.js";

export interface Answer {
  readonly label: string;
  /** Undefined on an answer that was cut to an ancestor, whose score the result does not tell. */
  readonly score: number | undefined;
}

/** All that is kept of a labelled page and its result. */
export interface Outcome {
  readonly page: PageName;
  readonly site: string | undefined;
  readonly status: string;
  readonly labels: readonly string[];
  /** Best first. */
  readonly answers: readonly Answer[];
}

/** `labels` are the row's, spelt as the model spells them. */
export function outcomeOf(number: number, row: InputRow, labels: readonly string[], result: Result): Outcome {
  const { id, url, status, topics } = result;
  const page: PageName = { row: number };
  const title = result.title || row.text;
  if (id !== undefined) page.id = excerptOf(id);
  if (url !== undefined) page.url = excerptOf(url);
  if (title) page.title = excerptOf(title);
  const answers = topics.map(({ id: label, score }) => ({ label, score }));
  return { page, site: url === undefined ? undefined : siteOf(url), status, labels, answers };
}

/** A copy, since a slice would keep the whole text in memory. */
function excerptOf(text: string): string {
  const { excerpt } = EVALUATION_LIMITS;
  return Buffer.from(text.length > excerpt ? `${text.slice(0, excerpt)}…` : text).toString();
}

/**
 * Cuts answers that are finer than the labels can judge: `Sports/Tennis` becomes `Sports` where the data has
 * `Sports` and nothing under it, and on a page labelled `Sports/*`. A label beside its own descendant is dropped.
 */
export function atDepthOfLabels(outcomes: readonly Outcome[]): Outcome[] {
  const used = new Set(outcomes.flatMap(({ labels }) => labels.map(withoutAnyChild)));
  const parents = new Set([...used].flatMap(ancestorsOf));
  return outcomes.map((outcome) => {
    const isFinest = (label: string): boolean =>
      (used.has(label) && !parents.has(label)) || outcome.labels.includes(label + ANY_CHILD);
    const answers = new Map<string, Answer>();
    for (const answer of outcome.answers) {
      const above = ancestorsOf(answer.label).find(isFinest);
      const judged = above === undefined ? answer : { label: above, score: undefined };
      if (!answers.has(judged.label)) answers.set(judged.label, judged);
    }
    const own = [...new Set(outcome.labels.map(withoutAnyChild))];
    const labels = own.filter((label) => !own.some((other) => isAncestorLabel(label, other)));
    return { ...outcome, labels, answers: [...answers.values()] };
  });
}

export function withoutAnyChild(label: string): string {
  return label.endsWith(ANY_CHILD) ? label.slice(0, -ANY_CHILD.length) : label;
}

/** Whether an answer is true of the page, as `Sports` is of a page labelled `Sports/Tennis`. */
export function holds(answer: string, { labels }: Outcome): boolean {
  return labels.some((label) => label === answer || isAncestorLabel(answer, label));
}
