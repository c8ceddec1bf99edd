import * as characters from "./characters.js";
import * as hashing from "./hash.js";

// V8 folds a module's own constants into hot loops, but loads an imported name at every use.
const {
  characterEntry,
  DIGIT,
  expansionOf,
  JOINER,
  KIND_BITS,
  KIND_MASK,
  LETTER,
  LIGATURE,
  SEPARATOR,
  SILENT,
  UNSPACED,
  unitAt,
} = characters;
const { EMPTY_HASH, extendHash, hashText } = hashing;

/** The forms of a word: it has a letter; it is all digits; it is one or two characters of an unspaced script. */
export const SPACED_WORD = 0;
export const NUMBER = 1;
export const CHARACTER_PAIR = 2;

/**
 * Splits text into words and hashes their folded forms, without making a string.
 * Chinese, Japanese and Thai give overlapping pairs of characters, which needs no dictionary and stays linear.
 */
export class WordList {
  count = 0;
  hashes: Int32Array = new Int32Array(64);
  starts: Int32Array = new Int32Array(64);
  ends: Int32Array = new Int32Array(64);
  forms: Uint8Array = new Uint8Array(64);

  /** Adds the words of a range of `text`, until the list holds `limit`. */
  read(text: string, start: number, end: number, limit: number = Number.POSITIVE_INFINITY): void {
    let at = start;
    while (at < end && this.count < limit) {
      const kind = characterEntry(unitAt(text, at)) & KIND_MASK;
      if (kind === SEPARATOR || kind === SILENT || kind === JOINER) at++;
      else if (kind === UNSPACED) at = this.readPairs(text, at, end, limit);
      else at = this.readWord(text, at, end);
    }
  }

  private readWord(text: string, start: number, end: number): number {
    let hash = EMPTY_HASH;
    let form = NUMBER;
    let at = start;
    for (; at < end; at++) {
      const unit = unitAt(text, at);
      const entry = characterEntry(unit);
      const kind = entry & KIND_MASK;
      if (kind === LETTER) {
        hash = extendHash(hash, entry >> KIND_BITS);
        form = SPACED_WORD;
      } else if (kind === SEPARATOR || kind === UNSPACED) {
        break;
      } else if (kind === DIGIT || kind === JOINER) {
        hash = extendHash(hash, entry >> KIND_BITS);
      } else if (kind === LIGATURE) {
        hash = hashText(expansionOf(unit), hash);
        form = SPACED_WORD;
      }
    }
    this.add(hash, start, at, form);
    return at;
  }

  private readPairs(text: string, start: number, end: number, limit: number): number {
    let previous = extendHash(EMPTY_HASH, characterEntry(unitAt(text, start)) >> KIND_BITS);
    let at = start + 1;
    for (; at < end && this.count < limit; at++) {
      const entry = characterEntry(unitAt(text, at));
      if ((entry & KIND_MASK) !== UNSPACED) break;
      this.add(extendHash(previous, entry >> KIND_BITS), at - 1, at + 1, CHARACTER_PAIR);
      previous = extendHash(EMPTY_HASH, entry >> KIND_BITS);
    }
    if (at === start + 1) this.add(previous, start, at, CHARACTER_PAIR);
    return at;
  }

  private add(hash: number, start: number, end: number, form: number): void {
    if (this.count === this.hashes.length) this.grow();
    const index = this.count++;
    this.hashes[index] = hash;
    this.starts[index] = start;
    this.ends[index] = end;
    this.forms[index] = form;
  }

  private grow(): void {
    const doubled = <T extends Int32Array | Uint8Array>(old: T, larger: T): T => {
      larger.set(old);
      return larger;
    };
    const size = this.count * 2;
    this.hashes = doubled(this.hashes, new Int32Array(size));
    this.starts = doubled(this.starts, new Int32Array(size));
    this.ends = doubled(this.ends, new Int32Array(size));
    this.forms = doubled(this.forms, new Uint8Array(size));
  }
}
