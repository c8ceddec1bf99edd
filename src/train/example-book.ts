import { WebtaxonError } from "../core/errors.js";
import type { Document } from "../core/features/document.js";
import { siteOf } from "../core/page/address.js";
import { LabelBook } from "./label-book.js";
import { TRAINING_LIMITS } from "./limits.js";
import { addressKey, contentKey, type ReadPage } from "./page-keys.js";
import type { Tally, TrainingSummary } from "./training-summary.js";

/** A labelled row: its page, or why it has none worth learning from. */
export type Example = { readonly labels: readonly string[] } & (
  | ReadPage
  | { readonly leftOut: string; readonly message?: string }
);

export interface AdmittedPage {
  readonly document: Document;
  readonly site: string | undefined;
}

/** Decides which examples teach, keeps their labels, and counts the rest. */
export class ExampleBook {
  /** Of each admitted page. A page that comes again under another label gains that label. */
  readonly labels: string[][] = [];
  private readonly spellings = new LabelBook();
  private readonly rowsByContent = new Map<number, number>();
  private readonly labelledKeys = new Set<number>();
  private readonly leftOut = new Map<string, number>();
  private readonly labelsMet = new Set<string>();
  private truncated = 0;
  private firstFailure: string | undefined;

  constructor(private readonly keepsUnlabelled: boolean = false) {}

  admit(example: Example): AdmittedPage | undefined {
    const labels = this.spell(example.labels);
    if ("leftOut" in example) {
      this.firstFailure ??= example.message;
      return this.leaveOut(example.leftOut);
    }
    if (labels.length === 0 && !this.keepsUnlabelled) return this.leaveOut("unlabelled");
    const { document } = example;
    const content = contentKey(document);
    if (labels.length > 0) this.labelledKeys.add(content).add(addressKey(example) ?? content);
    const twin = this.rowsByContent.get(content);
    if (twin !== undefined) {
      this.labels[twin] = [...new Set([...this.labels[twin]!, ...labels])];
      return this.leaveOut("duplicate");
    }
    if (example.wasCut) this.truncated++;
    this.rowsByContent.set(content, this.labels.push(labels) - 1);
    return { document, site: document.page.url ? siteOf(document.page.url) : undefined };
  }

  spell(written: readonly string[]): string[] {
    const labels = this.spellings.spell(written);
    for (const label of labels) this.labelsMet.add(label);
    if (this.labelsMet.size <= TRAINING_LIMITS.classes) return labels;
    throw new WebtaxonError("too-many-classes", `There are more than ${TRAINING_LIMITS.classes} different labels.`, {
      value: labels,
      remedy: "Check that --label-column names the classes and not an id, or cut the labels to their upper levels.",
    });
  }

  summary(): Omit<TrainingSummary, "seed" | "preset"> {
    const pages = new Map<string, number>();
    for (const label of this.labels.flat()) pages.set(label, (pages.get(label) ?? 0) + 1);
    const lostLabels = [...this.labelsMet].filter((label) => !pages.has(label)).sort();
    return {
      pages: this.labels.length,
      classes: talliesOf(pages),
      leftOut: talliesOf(this.leftOut),
      lostLabels,
      ...(this.truncated > 0 && { truncated: this.truncated }),
    };
  }

  /** Of the pages whose labels were learnt, for `trainedOn`. */
  pageKeys(): Float64Array {
    return Float64Array.from(this.labelledKeys).sort();
  }

  /** Refuses to go on if what was left out leaves fewer than two classes. */
  checkEnough(): void {
    const { pages, classes, leftOut, lostLabels } = this.summary();
    if (classes.length >= 2 || (pages > 0 && lostLabels.length === 0)) return;
    const problem = pages === 0 ? "There is no page to learn from." : `No page of "${lostLabels[0]}" is left.`;
    const reasons = leftOut.map(({ name, count }) => `${count} ${name}`).join(", ");
    const details = [
      reasons && `Left out: ${reasons}.`,
      this.firstFailure && `The first failure: ${this.firstFailure}`,
    ];
    throw new WebtaxonError(pages === 0 ? "no-pages" : "empty-class", [problem, ...details].filter(Boolean).join(" "), {
      value: lostLabels,
      remedy:
        "Give each of at least two labels some pages: a folder for each label, or rows with `labels` and with HTML, text or a live URL.",
    });
  }

  private leaveOut(reason: string): undefined {
    this.leftOut.set(reason, (this.leftOut.get(reason) ?? 0) + 1);
  }
}

function talliesOf(counts: ReadonlyMap<string, number>): Tally[] {
  return [...counts.keys()].sort().map((name) => ({ name, count: counts.get(name)! }));
}
