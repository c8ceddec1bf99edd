import { ArrayKeeper, enlarged } from "../../typed-arrays.js";

/** A page's tokens by number, in ascending order, with how often each came. */
export interface TokenBag {
  readonly tokens: Int32Array;
  readonly counts: Float32Array;
  /** The count of all the page's tokens, also of those that have no number. */
  readonly pageLength: number;
}

/** Sums positive counts by number, in memory that serves page after page. */
export class TokenCounts {
  pageLength = 0;
  private sums = new Float32Array(0);
  private touched = new Int32Array(256);
  private counts = new Float32Array(256);
  private size = 0;
  private isAscending = true;
  private readonly keptTokens = new ArrayKeeper<Int32Array>(Int32Array);
  private readonly keptCounts = new ArrayKeeper<Float32Array>(Float32Array);

  /** Makes room for the numbers below `limit`. */
  reserve(limit: number): void {
    this.sums = enlarged(this.sums, limit);
  }

  /** Returns whether the token is new on this page. */
  add(token: number, count: number): boolean {
    const before = this.sums[token]!;
    this.sums[token] = before + count;
    if (before !== 0) return false;
    if (this.size === this.touched.length) this.touched = enlarged(this.touched, this.size + 1);
    if (this.size > 0 && token < this.touched[this.size - 1]!) this.isAscending = false;
    this.touched[this.size++] = token;
    return true;
  }

  /** Ends the page. The bag is valid until the next `add`. */
  take(): TokenBag {
    const { sums, size, pageLength } = this;
    const tokens = this.touched.subarray(0, size);
    if (!this.isAscending) tokens.sort();
    this.counts = enlarged(this.counts, size);
    const counts = this.counts.subarray(0, size);
    for (let at = 0; at < size; at++) {
      counts[at] = sums[tokens[at]!]!;
      sums[tokens[at]!] = 0;
    }
    this.size = this.pageLength = 0;
    this.isAscending = true;
    return { tokens, counts, pageLength };
  }

  /** As `take`, with a bag that later pages leave alone. */
  takeCopy(): TokenBag {
    const { tokens, counts, pageLength } = this.take();
    return { tokens: this.keptTokens.keep(tokens), counts: this.keptCounts.keep(counts), pageLength };
  }
}
