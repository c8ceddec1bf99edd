/** For the terms that have been met once. A term that shares a bit with another is only kept sooner. */
const MET_BITS = 26;

/**
 * How each term is usually written: "NASA", but "telescope". It is Boyer and Moore's majority vote, which needs room
 * for only one spelling. Most terms occur once and can be no keyword, so a term is kept from its second use.
 */
export class Spellings {
  readonly #met = new Uint8Array(2 ** (MET_BITS - 3));
  readonly #places = new Map<number, number>();
  readonly #leaders: string[] = [];
  readonly #leads: number[] = [];

  vote(hash: number, spelling: string): void {
    const place = this.#places.get(hash);
    if (place === undefined) {
      if (this.#meet(hash)) this.#lead(hash, this.#leaders.length, spelling);
    } else if (this.#leaders[place] === spelling) this.#leads[place]!++;
    else if (this.#leads[place]!-- === 0) this.#lead(hash, place, spelling);
  }

  of(hash: number): string | undefined {
    return this.#leaders[this.#places.get(hash) ?? -1];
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
    this.#leads[place] = 0;
  }
}
