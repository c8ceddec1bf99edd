import type { Classifier } from "../core/model/classifier.js";
import { LabelBook } from "../train/label-book.js";
import { withoutAnyChild } from "./outcome.js";

/** Spells labels as a model does: in its letter case, and a built-in topic's English name as its id. */
export class LabelMatcher {
  private readonly book = new LabelBook();
  private readonly known: ReadonlySet<string>;
  private readonly idsByName: ReadonlyMap<string, string>;

  constructor({ labels, catalogue }: Pick<Classifier, "labels" | "catalogue">) {
    this.book.spell(labels);
    this.known = new Set(labels);
    this.idsByName = new Map(labels.map((label) => [nameKey(catalogue.nameOf(label)), label]));
  }

  spell(written: readonly string[]): string[] {
    const named = (label: string): string =>
      this.knows(label) ? label : (this.idsByName.get(nameKey(label)) ?? label);
    return [...new Set(this.book.spell(written).map(named))];
  }

  knows(label: string): boolean {
    return this.known.has(withoutAnyChild(label));
  }
}

function nameKey(name: string): string {
  return name
    .toLowerCase()
    .split(/[>/]/)
    .map((step) => step.trim())
    .join("/");
}
