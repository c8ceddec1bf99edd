/** Decides when a host may be asked. One that keeps its state in a shared store makes many machines polite. */
export interface HostLimiter {
  /**
   * Resolves when one more request to `host` may start; the next one may then start no sooner than `gapMs` later.
   * Rejects with the signal's reason when it aborts.
   */
  acquire(host: string, gapMs: number, signal?: AbortSignal): Promise<HostLease>;
}

export interface HostLease {
  /** Ends the request. No new one to the host starts for `restMs`. Called once; must not throw. */
  release(restMs: number): void;
}
