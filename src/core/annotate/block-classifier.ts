import { WebtaxonError } from "../errors.js";
import { argmax } from "../learners/softmax.js";
import type { Layout } from "../page/layout.js";
import type { Page } from "../page/page.js";
import { ABSENT, HashIndex } from "../text/hash-index.js";
import type { Cues } from "./cues.js";
import { CUES_VERSION, describeBlocks } from "./describe-blocks.js";
import { isSeen } from "./page-outline.js";

/** What a reader takes a block for. Model files hold these positions. */
export const BLOCK_CLASSES = ["main", "header", "menu", "links", "advertisement", "footer"] as const;
export type BlockClass = (typeof BLOCK_CLASSES)[number];

/** A linear model over cues. */
export type BlockWeights = {
  /** The slots of a table from a cue to its row of `weights`, which has a column for each class. */
  readonly cues: Int32Array;
  readonly weights: Float32Array;
  readonly biases: Float32Array;
};

export type BlockClassifierState = {
  readonly cuesVersion: number;
  readonly markup: BlockWeights;
  readonly rendered: BlockWeights;
};

const MAIN = BLOCK_CLASSES.indexOf("main");
const ADVERTISEMENT = BLOCK_CLASSES.indexOf("advertisement");
const CLASS_COUNT = BLOCK_CLASSES.length;

/** Says what each block of a page is for: from its markup, and from its layout too where there is one. */
export class BlockClassifier {
  /** Several kinds of features ask about the same page in turn. */
  private readonly answers = new WeakMap<Page, Uint8Array>();

  constructor(readonly state: BlockClassifierState) {
    if (state.cuesVersion === CUES_VERSION) return;
    throw new WebtaxonError("model-too-new", `The model's block classifier is of version ${state.cuesVersion}.`, {
      value: state.cuesVersion,
      remedy: `This release reads version ${CUES_VERSION}: upgrade webtaxon.`,
    });
  }

  /** An index into `BLOCK_CLASSES` for each block. Plain text is all main content, and so are blocks never read. */
  classify({ page, layout }: { readonly page: Page; readonly layout?: Layout }): Uint8Array {
    let classes = this.answers.get(page);
    if (!classes) {
      const weights = layout ? this.state.rendered : this.state.markup;
      const isText = page.markup.elementCount === 0;
      classes = isText ? new Uint8Array(page.blocks.length).fill(MAIN) : classifyBlocks(page, layout, weights);
      this.answers.set(page, classes);
    }
    return classes;
  }
}

export function classifyBlocks(page: Page, layout: Layout | undefined, model: BlockWeights): Uint8Array {
  const { weights, biases } = model;
  const rows = new HashIndex(model.cues);
  const scoresOf = (cues: Cues): number[] => {
    const scores = new Array<number>(CLASS_COUNT).fill(0);
    for (const cue of cues) {
      const row = rows.get(cue);
      if (row === ABSENT) continue;
      for (let column = 0; column < CLASS_COUNT; column++) scores[column]! += weights[row * CLASS_COUNT + column]!;
    }
    return scores;
  };
  const described = describeBlocks(page, layout, scoresOf);
  const classes = new Uint8Array(described.length).fill(MAIN);
  const sums = new Float32Array(CLASS_COUNT);
  // The items of one list are of one class, so they are judged together.
  for (let first = 0, block = 0; block < described.length; block++) {
    const groups = described[block];
    for (const scores of groups ? [biases, ...groups] : []) {
      for (let column = 0; column < CLASS_COUNT; column++) sums[column]! += scores[column]!;
    }
    const list = listOf(page, block);
    if (list >= 0 && list === listOf(page, block + 1)) continue;
    // The training pages have too few advertisements with text to teach more than their class names tell.
    const isAdvertisement = page.blocks[block]!.role === "advertisement";
    if (groups) classes.fill(isAdvertisement ? ADVERTISEMENT : argmax(sums), first, block + 1);
    sums.fill(0);
    first = block + 1;
  }
  return classes;
}

/** The list that a visible block is an item of, or -1. */
function listOf({ blocks, markup }: Page, index: number): number {
  const block = blocks[index];
  const isItem =
    block && isSeen(block.role) && block.role !== "advertisement" && markup.tagName(block.element) === "li";
  return isItem ? markup.parent(block.element) : -1;
}
