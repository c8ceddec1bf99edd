import { allocate } from "../kernel-arrays.js";
import { type KernelConstant, loadKernel } from "../load-kernel.js";
import { fastView, writeUtf16 } from "../platform.js";
import { characterEntry, expansionOf } from "./characters.js";
import { hashText } from "./hash.js";

interface WordsKernel {
  FREE_MEMORY: KernelConstant;
  useArrays(units: number, hashes: number, starts: number, ends: number, forms: number): void;
  read(start: number, end: number, earlier: number, limit: number): number;
}

export interface WordArrays {
  /** Of the folded words. */
  readonly hashes: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** `SPACED_WORD`, `NUMBER` or `CHARACTER_PAIR`. */
  readonly forms: Uint8Array;
}

const USUAL_CAPACITY = 1 << 16;

/**
 * Splits text into words and hashes their folded forms, without making a string; `kernels/words` does the work.
 * Chinese, Japanese and Thai give overlapping pairs of characters, which needs no dictionary and stays linear.
 */
class WordSplitter {
  /** The words read since `begin`. */
  count = 0;
  private readonly kernel = loadKernel<WordsKernel>("words", {
    host: { characterEntry, hashExpansion: (unit: number, hash: number): number => hashText(expansionOf(unit), hash) },
  });
  private capacity = 0;
  private units!: Uint8Array;
  private words!: WordArrays;

  /** Forgets the earlier text and its words. */
  begin(text: string): void {
    if (text.length >= this.capacity) this.reserve(Math.max(USUAL_CAPACITY, Math.ceil(1.25 * text.length)));
    writeUtf16(text, text.length, this.units);
    this.count = 0;
  }

  /** Adds at most `most` words, from a range of the text that no earlier one overlaps. */
  read(start: number, end: number, most: number = end - start): void {
    this.count = this.kernel.read(start, end, this.count, this.count + Math.min(most, end - start));
  }

  copyTo(target: WordArrays): void {
    const { words, count } = this;
    target.hashes.set(words.hashes.subarray(0, count));
    target.starts.set(words.starts.subarray(0, count));
    target.ends.set(words.ends.subarray(0, count));
    target.forms.set(words.forms.subarray(0, count));
  }

  /** There may be a word for every unit. Memory that no text fills is never touched, and so costs nothing. */
  private reserve(capacity: number): void {
    const { units, hashes, starts, ends, forms } = allocate(this.kernel, {
      units: [Uint8Array, 2 * capacity],
      hashes: [Int32Array, capacity],
      starts: [Int32Array, capacity],
      ends: [Int32Array, capacity],
      forms: [Uint8Array, capacity],
    });
    this.kernel.useArrays(units.byteOffset, hashes.byteOffset, starts.byteOffset, ends.byteOffset, forms.byteOffset);
    this.capacity = capacity;
    this.units = fastView(units);
    this.words = { hashes, starts, ends, forms };
  }
}

let own: WordSplitter | undefined;

/** This thread's splitter. */
export function wordSplitter(): WordSplitter {
  own ??= new WordSplitter();
  return own;
}
