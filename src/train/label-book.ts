import { WebtaxonError } from "../core/errors.js";
import { TRAINING_LIMITS } from "./limits.js";

/** Gives one spelling, the first that it meets, to labels that differ only in case or in spaces around their parts. */
export class LabelBook {
  private readonly spellings = new Map<string, string>();
  private readonly asWritten = new Map<string, string>();

  /** Blank labels are dropped. */
  spell(labels: readonly string[]): string[] {
    const spelt = new Set<string>();
    for (const label of labels) {
      if (!this.asWritten.has(label)) this.asWritten.set(label, this.spellOne(label));
      spelt.add(this.asWritten.get(label)!);
    }
    spelt.delete("");
    return [...spelt];
  }

  private spellOne(label: string): string {
    const parts = label.split("/").map((part) => part.normalize().trim());
    if (label.length > TRAINING_LIMITS.labelLength || parts.length > TRAINING_LIMITS.labelDepth) {
      const { labelLength, labelDepth } = TRAINING_LIMITS;
      throw new WebtaxonError("bad-label", `The label ${JSON.stringify(`${label.slice(0, 40)}…`)} is too long.`, {
        value: label,
        remedy: `A label has at most ${labelLength} characters and ${labelDepth} levels. Is --label-column right?`,
      });
    }
    let path = "";
    for (const part of parts.filter(Boolean)) {
      const written = path ? `${path}/${part}` : part;
      const key = written.toLowerCase();
      if (!this.spellings.has(key)) this.spellings.set(key, written);
      path = this.spellings.get(key)!;
    }
    return path;
  }
}
