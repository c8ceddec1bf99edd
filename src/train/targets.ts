import { WebtaxonError } from "../core/errors.js";
import { ANY_CHILD, isAncestorLabel, LabelTree } from "../core/model/label-tree.js";

/** With more than this share of rows that have several labels, so may the answers. */
const SEVERAL_LABELS_SHARE = 0.05;

/** The rows' labels as numbers. */
export class Targets {
  readonly tree: LabelTree;
  /** For each row, the classes that it teaches; none if it only names a parent with ANY_CHILD. */
  readonly classes: readonly (readonly number[])[];
  /** For each row, its labels in the tree. */
  readonly labels: readonly (readonly number[])[];
  readonly hasSeveralLabels: boolean;

  /** `declared` labels are classes even if no row has them. */
  constructor(rowLabels: readonly (readonly string[])[], declared: readonly string[] = []) {
    const rows = rowLabels.map(mostSpecific);
    const named = [...new Set([...declared, ...rows.flat()])];
    const isOpen = (label: string): boolean =>
      label.endsWith(ANY_CHILD) && named.some((other) => other !== label && isAncestorLabel(bare(label), other));
    const open = new Set(named.filter(isOpen));
    const classes = [...new Set(named.filter((label) => !open.has(label)).map(bare))].sort();
    checkClassCount(classes);
    const classIndices = new Map(classes.map((name, index) => [name, index]));
    this.tree = new LabelTree(classes);
    this.classes = rows.map((row) =>
      row.filter((label) => !open.has(label)).map((own) => classIndices.get(bare(own))!),
    );
    this.labels = rows.map((row) => row.map((label) => this.tree.indexOf(bare(label))));
    this.hasSeveralLabels = rows.filter((row) => row.length > 1).length > SEVERAL_LABELS_SHARE * rows.length;
  }

  /** The classes that would be a right answer for a row. */
  rightClasses(row: number): readonly number[] {
    const labels = this.labels[row]!;
    const classes = this.classes[row]!;
    return classes.length === labels.length ? classes : labels.flatMap((label) => this.tree.classesWithin(label));
  }

  /** A row's roots, by their place in `tree.roots`. */
  roots(row: number): number[] {
    return [...new Set(this.labels[row]!.map((label) => this.tree.roots.indexOf(this.tree.rootOf(label))))];
  }
}

function bare(label: string): string {
  return label.endsWith(ANY_CHILD) ? label.slice(0, -ANY_CHILD.length) : label;
}

function mostSpecific(labels: readonly string[]): readonly string[] {
  if (labels.length < 2) return labels;
  const distinct = [...new Set(labels)];
  return distinct.filter((label) => !distinct.some((other) => other !== label && isAncestorLabel(bare(label), other)));
}

export function checkClassCount(classes: readonly string[]): void {
  if (classes.length >= 2) return;
  const problem = classes.length === 0 ? "No page has a label." : `Every page has the same label, "${classes[0]}".`;
  throw new WebtaxonError("too-few-classes", problem, {
    value: classes,
    remedy: 'A model needs at least two classes: to pick out one topic, add other pages under a label such as "other".',
  });
}
