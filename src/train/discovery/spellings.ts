import { StringPacker } from "../../core/features/packed-strings.js";
import { fold } from "../../core/text/fold.js";
import { hashText } from "../../core/text/hash.js";
import { ABSENT, HashIndex } from "../../core/text/hash-index.js";
import { enlarged } from "../../core/typed-arrays.js";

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
  /** From a term to its place in the three arrays. */
  readonly #places = new HashIndex();
  /** The leading spelling's number in `#texts`, its hash, and by how many votes it leads. */
  #leaders = new Int32Array(0);
  #leaderHashes = new Int32Array(0);
  #leads = new Int32Array(0);
  readonly #texts = new StringPacker();

  vote(term: number, spelling: string): void {
    const place = this.#places.get(term);
    if (place === ABSENT && !this.#meet(term) && this.#places.size >= FEW_TERMS) return;
    const votes = spelling === spelling.toLowerCase() ? LOWER_CASE_VOTES : 1;
    if (place === ABSENT) {
      this.#lead(this.#newPlace(term), spelling, votes);
      return;
    }
    this.#leads[place]! += this.#leaderHashes[place] === hashText(spelling) ? votes : -votes;
    if (this.#leads[place]! < 0) this.#lead(place, spelling, votes);
  }

  of(term: number): string | undefined {
    const place = this.#places.get(term);
    return place === ABSENT ? undefined : this.#texts.at(this.#leaders[place]!);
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

  #newPlace(term: number): number {
    const place = this.#places.size;
    this.#places.set(term, place);
    this.#leaders = enlarged(this.#leaders, place + 1);
    this.#leaderHashes = enlarged(this.#leaderHashes, place + 1);
    this.#leads = enlarged(this.#leads, place + 1);
    return place;
  }

  #lead(place: number, spelling: string, votes: number): void {
    this.#leaders[place] = this.#texts.add(spelling);
    this.#leaderHashes[place] = hashText(spelling);
    this.#leads[place] = votes;
  }
}
