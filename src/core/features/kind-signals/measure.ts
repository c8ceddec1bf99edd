import { hashText, pairHash } from "../../text/hash.js";
import type { TokenSink } from "../tokens/token-source.js";

/** A quantity of a page that becomes a token by its order of magnitude. */
export class Measure {
  private readonly hash: number;

  constructor(private readonly name: string) {
    this.hash = hashText(name);
  }

  /** Adds a token for the count, rounded down to a power of two. */
  addCount(sink: TokenSink, count: number, weight: number = 1): void {
    const bits = 32 - Math.clz32(count);
    if (sink.add(pairHash(this.hash, bits), weight, -1, 0)) sink.name(`${this.name}=${(1 << bits) >> 1}+`);
  }

  /** Adds a token for a small whole number as it is. */
  addLevel(sink: TokenSink, level: number, weight: number = 1): void {
    if (sink.add(pairHash(this.hash, level), weight, -1, 0)) sink.name(`${this.name}=${level}`);
  }
}
