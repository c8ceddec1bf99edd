/** A label's ancestors, from the root down, and then itself. */
export function lineageOf(label: string): string[] {
  const steps = label.split("/");
  return steps.map((_, at) => steps.slice(0, at + 1).join("/"));
}

/** The root first. */
export function ancestorsOf(label: string): string[] {
  return lineageOf(label).slice(0, -1);
}

export function rootOf(label: string): string {
  return label.split("/", 1)[0]!;
}

export function lastStepOf(label: string): string {
  return label.slice(label.lastIndexOf("/") + 1);
}

export const NO_PARENT = -1;

/** Ends a training label that means "one of the children, but it is not known which", as in `Sports/*`. */
export const ANY_CHILD = "/*";

export function isAncestorLabel(ancestor: string, label: string): boolean {
  return label.startsWith(`${ancestor}/`);
}

/**
 * The classes that a learner tells apart, and the labels that can be answered: those and their ancestors.
 * A class may be an inner label, which then stands for "this, and none of its children".
 */
export class LabelTree {
  /** A parent comes before its children. */
  readonly labels: readonly string[];
  readonly parents: Int32Array;
  readonly roots: readonly number[];
  readonly children: readonly (readonly number[])[];
  readonly labelOfClass: Int32Array;
  /** For each class, its root's place in `roots`. */
  readonly rootOfClass: Int32Array;
  private readonly indices: Map<string, number>;

  constructor(readonly classes: readonly string[]) {
    const labels = new Set<string>();
    for (const name of classes) {
      for (let end = name.indexOf("/"); end > 0; end = name.indexOf("/", end + 1)) labels.add(name.slice(0, end));
      labels.add(name);
    }
    this.labels = [...labels];
    this.indices = new Map(this.labels.map((label, index) => [label, index]));
    this.parents = Int32Array.from(this.labels, (label) =>
      label.lastIndexOf("/") > 0 ? this.indexOf(label.slice(0, label.lastIndexOf("/"))) : NO_PARENT,
    );
    const roots: number[] = [];
    const children = this.labels.map((): number[] => []);
    for (const [label, parent] of this.parents.entries()) (children[parent] ?? roots).push(label);
    this.roots = roots;
    this.children = children;
    this.labelOfClass = Int32Array.from(classes, (name) => this.indexOf(name));
    const places = new Map(roots.map((root, place) => [root, place]));
    this.rootOfClass = this.labelOfClass.map((label) => places.get(this.rootOf(label))!);
  }

  /** -1 for a label that is not in the tree. */
  indexOf(label: string): number {
    return this.indices.get(label) ?? -1;
  }

  rootOf(label: number): number {
    let root = label;
    while (this.parents[root] !== NO_PARENT) root = this.parents[root]!;
    return root;
  }

  /** Whether `label` is `ancestor` or lies under it. */
  isWithin(label: number, ancestor: number): boolean {
    let above = label;
    while (above > ancestor) above = this.parents[above]!;
    return above === ancestor;
  }

  areRelated(a: number, b: number): boolean {
    return this.isWithin(a, b) || this.isWithin(b, a);
  }

  /** The classes that are `label` or lie under it. */
  classesWithin(label: number): number[] {
    const within: number[] = [];
    for (let at = 0; at < this.classes.length; at++) if (this.isWithin(this.labelOfClass[at]!, label)) within.push(at);
    return within;
  }
}
