import { enlarged } from "../typed-arrays.js";
import { fold } from "./fold.js";
import { type WordArrays, wordSplitter } from "./word-splitter.js";

/** The words of a text, in memory that serves text after text. */
export class WordList implements WordArrays {
  count = 0;
  hashes: Int32Array = new Int32Array(16);
  starts: Int32Array = new Int32Array(16);
  ends: Int32Array = new Int32Array(16);
  forms: Uint8Array = new Uint8Array(16);

  /** Replaces the list by the first `most` words of `text`. */
  read(text: string, most?: number): this {
    const splitter = wordSplitter();
    splitter.begin(text);
    splitter.read(0, text.length, most);
    this.count = splitter.count;
    this.hashes = enlarged(this.hashes, this.count);
    this.starts = enlarged(this.starts, this.count);
    this.ends = enlarged(this.ends, this.count);
    this.forms = enlarged(this.forms, this.count);
    splitter.copyTo(this);
    return this;
  }
}

/** The folded words of a text, as `WordList` finds them. */
export function splitWords(text: string): string[] {
  const words = new WordList().read(text);
  return Array.from({ length: words.count }, (_, index) => fold(text.slice(words.starts[index], words.ends[index])));
}
