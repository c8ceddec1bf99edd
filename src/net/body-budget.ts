import { LIMITS } from "./limits.js";

/** One response's share of the budget. */
export interface BodyClaim {
  /** Counts more bytes. Where it returns a promise, no more may be read until that resolves. */
  grow(bytes: number): Promise<void> | undefined;
  release(): void;
}

/**
 * Bounds the memory that pages take, from their first byte until their reader is done with them. A body's size is not
 * known beforehand, so large ones pause while the budget is spent.
 */
export class BodyBudget {
  #arrivingBytes = 0;
  #heldBytes = 0;
  /** A few may finish over budget, or all could wait for each other. */
  readonly #finishing = new Set<BodyClaim>();
  readonly #paused = new Map<BodyClaim, (() => void)[]>();

  claim(): BodyClaim {
    let size = 0;
    const claim: BodyClaim = {
      grow: (bytes) => {
        size += bytes;
        this.#arrivingBytes += bytes;
        if (size <= LIMITS.smallBodyBytes || this.#admits(claim)) return undefined;
        return new Promise((resume) => this.#paused.set(claim, [...(this.#paused.get(claim) ?? []), resume]));
      },
      release: () => {
        this.#arrivingBytes -= size;
        size = 0;
        this.#finishing.delete(claim);
        this.#paused.delete(claim);
        this.#resume();
      },
    };
    return claim;
  }

  /** Counts a finished body until `work` ends. The work must not wait for another fetch. */
  async hold<T>(bytes: number, work: () => Promise<T>): Promise<T> {
    this.#heldBytes += bytes;
    try {
      return await work();
    } finally {
      this.#heldBytes -= bytes;
      this.#resume();
    }
  }

  #admits(claim: BodyClaim): boolean {
    if (this.#arrivingBytes + this.#heldBytes < LIMITS.bodyBudgetBytes || this.#finishing.has(claim)) return true;
    if (this.#finishing.size >= LIMITS.bodiesOverBudget || this.#heldBytes >= LIMITS.bodyBudgetBytes / 2) return false;
    this.#finishing.add(claim);
    return true;
  }

  #resume(): void {
    if (this.#paused.size === 0) return;
    // A turn later, by when the body that was just released is held by its reader.
    setImmediate(() => {
      for (const [claim, waiters] of this.#paused) {
        if (!this.#admits(claim)) continue;
        this.#paused.delete(claim);
        for (const resume of waiters) resume();
      }
    });
  }
}
