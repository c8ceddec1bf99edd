import { WebtaxonError } from "../core/errors.js";
import { DocumentReader } from "../core/model/document-reader.js";
import { contentSize } from "../core/row.js";
import { buildLanguageProfile } from "../core/text/language-profile.js";
import type { Item } from "../sources/source.js";
import { ExampleBook } from "../train/example-book.js";
import { exampleOf } from "../train/examples.js";
import { type PageOptions, withPages } from "../train/labelled-pages.js";
import { keysOf, trainedOn } from "../train/page-keys.js";
import { checkClassCount } from "../train/targets.js";
import type { PageItem } from "./judge-items.js";
import { EVALUATION_LIMITS } from "./limits.js";
import { type LabelledPage, splitBySite } from "./split-by-site.js";

interface HeldPage extends LabelledPage {
  readonly item: PageItem;
  /** Its place in the input, from 1. */
  readonly row: number;
}

export interface PageSplit {
  readonly training: readonly HeldPage[];
  readonly heldOut: readonly HeldPage[];
}

interface HoldOptions extends PageOptions {
  onRow(problem: string | undefined): void;
}

/** Reads and fetches pages once, and holds them for every candidate. */
export class HeldPages {
  private readonly book = new ExampleBook();
  private readonly reader = new DocumentReader(buildLanguageProfile());
  private bytes = 0;

  constructor(private readonly options: HoldOptions) {}

  /** Rows that would teach nothing, by reason. */
  get leftOut(): Record<string, number> {
    return Object.fromEntries(this.book.summary().leftOut.map(({ name, count }) => [name, count]));
  }

  /** The pages that `train` would learn from. Duplicates are gone, so that none can stand on both sides of a split. */
  async readTraining(items: AsyncIterable<Item>): Promise<HeldPage[]> {
    const admitted: Omit<HeldPage, "labels">[] = [];
    for await (const { item, row } of this.numbered(withPages(items, this.options))) {
      const page = this.book.admit(exampleOf(item, this.reader, this.options.maxBytes));
      if (page) admitted.push({ item, row, site: page.site });
    }
    this.book.checkEnough();
    checkClassCount(this.book.summary().classes.map(({ name }) => name));
    return admitted.map((page, at) => {
      const labels = this.book.labels[at]!;
      return { ...page, labels, item: { ...page.item, row: { ...page.item.row, labels } } };
    });
  }

  /** Every row, since a test is scored as `evaluate` would score it. */
  async readTest(items: AsyncIterable<Item>): Promise<HeldPage[]> {
    const pages: HeldPage[] = [];
    const isKnown = trainedOn(this.book.pageKeys());
    for await (const { item, row } of this.numbered(withPages(items, this.options))) {
      const example = exampleOf(item, this.reader, this.options.maxBytes);
      const isTrainedOn = "document" in example && isKnown(keysOf(example));
      pages.push({ item: { ...item, isTrainedOn }, row, site: undefined, labels: [] });
    }
    return pages;
  }

  private async *numbered(items: AsyncIterable<PageItem>): AsyncGenerator<Pick<HeldPage, "item" | "row">> {
    let row = 0;
    for await (const item of items) {
      this.bytes += contentSize(item.row);
      if (this.bytes > EVALUATION_LIMITS.comparedBytes) throw tooLarge();
      this.options.onRow(item.failure?.message);
      yield { item, row: ++row };
    }
  }
}

export function splitPages(pages: readonly HeldPage[], folds: number | undefined, seed: number): PageSplit[] {
  const pagesAt = (rows: readonly number[]): HeldPage[] => rows.map((row) => pages[row]!);
  return splitBySite(pages, folds, seed).map(({ training, heldOut }) => ({
    training: pagesAt(training),
    heldOut: pagesAt(heldOut),
  }));
}

function tooLarge(): WebtaxonError {
  const limit = EVALUATION_LIMITS.comparedBytes;
  return new WebtaxonError("too-much-data", `compare holds its pages in memory, and these pass ${limit / 1e9} GB.`, {
    value: limit,
    remedy: "Compare on a sample, or run `train` and `evaluate`, which read any amount.",
  });
}
