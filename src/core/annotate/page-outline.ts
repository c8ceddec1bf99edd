import type { Page } from "../page/page.js";

/** Consecutive blocks, by their indices: from `first` up to, and not including, `end`. */
export interface Stretch {
  readonly first: number;
  readonly end: number;
}

/** Which blocks each element holds, and sums over any stretch of visible blocks in constant time. */
export class PageOutline {
  private readonly firsts: Int32Array;
  private readonly ends: Int32Array;
  /** Running totals before each block. */
  private readonly counts: Int32Array;
  private readonly lengths: Int32Array;
  private readonly linkLengths: Int32Array;
  readonly whole: Stretch;

  constructor({ blocks, markup }: Page) {
    this.whole = { first: 0, end: blocks.length };
    const firsts = new Int32Array(markup.elementCount).fill(blocks.length);
    const ends = new Int32Array(markup.elementCount);
    this.counts = new Int32Array(blocks.length + 1);
    this.lengths = new Int32Array(blocks.length + 1);
    this.linkLengths = new Int32Array(blocks.length + 1);
    for (let index = 0; index < blocks.length; index++) {
      const { start, end, linkLength, element, role } = blocks[index]!;
      const seen = isSeen(role) ? 1 : 0;
      this.counts[index + 1] = this.counts[index]! + seen;
      this.lengths[index + 1] = this.lengths[index]! + seen * (end - start);
      this.linkLengths[index + 1] = this.linkLengths[index]! + seen * linkLength;
      if (!seen || element < 0) continue;
      firsts[element] = Math.min(firsts[element]!, index);
      ends[element] = index + 1;
    }
    // Parents come before their children, so one backward pass reaches every ancestor.
    for (let element = markup.elementCount - 1; element >= 0; element--) {
      const parent = markup.parent(element);
      if (parent < 0) continue;
      firsts[parent] = Math.min(firsts[parent]!, firsts[element]!);
      ends[parent] = Math.max(ends[parent]!, ends[element]!);
    }
    this.firsts = firsts;
    this.ends = ends;
  }

  /** The blocks inside an element; the whole page for -1. */
  inside(element: number): Stretch {
    return element < 0 ? this.whole : { first: this.firsts[element]!, end: this.ends[element]! };
  }

  count({ first, end }: Stretch): number {
    return end > first ? this.counts[end]! - this.counts[first]! : 0;
  }

  length({ first, end }: Stretch): number {
    return this.lengths[end]! - this.lengths[first]!;
  }

  /** The share of the text that is anchor text. */
  linkDensity(stretch: Stretch): number {
    return (this.linkLengths[stretch.end]! - this.linkLengths[stretch.first]!) / (this.length(stretch) || 1);
  }

  before({ first }: Stretch): Stretch {
    return { first: 0, end: first };
  }

  after({ end }: Stretch): Stretch {
    return { first: end, end: this.whole.end };
  }
}

/** Hidden text and consent dialogs have no class: no word of theirs is read. */
export function isSeen(role: Page["blocks"][number]["role"]): boolean {
  return role !== "hidden" && role !== "consent";
}
