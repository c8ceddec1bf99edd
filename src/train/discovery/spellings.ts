import { fold } from "../../core/text/fold.js";
import { hashText } from "../../core/text/hash.js";

/** For the terms that have been met once. A term that shares a bit with another is only kept sooner. */
const MET_BITS = 26;
const FEW_TERMS = 50_000;
/** Titles and sentences give capitals to any word, but a name is seldom without. */
const LOWER_CASE_VOTES = 4;

/**
 * How each term is usually written: "NASA", but "telescope". It is Boyer and Moore's majority vote, which needs room
 * for only one spelling. Most terms of a large collection occur once and make no keyword, so once there are many, a
 * term is kept from its second use.
 */
export class Spellings {
  readonly #met = new Uint8Array(2 ** (MET_BITS - 3));
  readonly #places = new Map<number, number>();
  readonly #leaders: string[] = [];
  readonly #leads: number[] = [];

  vote(hash: number, spelling: string): void {
    const place = this.#places.get(hash);
    if (place === undefined) {
      if (this.#meet(hash) || this.#places.size < FEW_TERMS) this.#lead(hash, this.#leaders.length, spelling);
      return;
    }
    const votes = spelling === spelling.toLowerCase() ? LOWER_CASE_VOTES : 1;
    this.#leads[place]! += this.#leaders[place] === spelling ? votes : -votes;
    if (this.#leads[place]! < 0) this.#lead(hash, place, spelling);
  }

  of(hash: number): string | undefined {
    return this.#leaders[this.#places.get(hash) ?? -1];
  }

  /** A phrase often stands only in headings, so it keeps its capitals only if one of its words is a name. */
  ofPhrase(hash: number): string | undefined {
    const phrase = this.of(hash);
    const usual = phrase?.replace(/[^ -]+/g, (word) => this.of(hashText(fold(word))) ?? word);
    return usual === usual?.toLowerCase() || phrase === phrase?.toUpperCase() ? usual : phrase;
  }

  /** Whether it was met before. */
  #meet(hash: number): boolean {
    const bit = hash >>> (32 - MET_BITS);
    const before = this.#met[bit >> 3]!;
    this.#met[bit >> 3] = before | (1 << (bit & 7));
    return this.#met[bit >> 3] === before;
  }

  #lead(hash: number, place: number, spelling: string): void {
    this.#places.set(hash, place);
    // A copy, since a slice of a page's text would keep the whole text in memory.
    this.#leaders[place] = Buffer.from(spelling).toString();
    this.#leads[place] = spelling === spelling.toLowerCase() ? LOWER_CASE_VOTES : 0;
  }
}
