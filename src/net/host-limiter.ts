import { onAbort } from "./abort.js";
import { WaitQueue } from "./wait-queue.js";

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

interface HostState {
  active: number;
  nextStart: number;
  /** The gap that was asked for last, which also spaces the requests that wait. */
  gapMs: number;
  waiting?: WaitQueue;
  timer?: NodeJS.Timeout;
}

/** Limits the requests to each host within one process. It remembers only hosts that are busy or resting. */
export class LocalHostLimiter implements HostLimiter {
  readonly #hosts = new Map<string, HostState>();
  readonly #perHost: number;
  #arrivals = 0;

  constructor(perHost: number) {
    this.#perHost = perHost;
  }

  get size(): number {
    return this.#hosts.size;
  }

  async acquire(host: string, gapMs: number, signal?: AbortSignal): Promise<HostLease> {
    signal?.throwIfAborted();
    const state = this.#hosts.get(host) ?? { active: 0, nextStart: 0, gapMs };
    this.#hosts.set(host, state);
    state.gapMs = gapMs;
    if (!state.waiting?.size && this.#isFree(state)) {
      this.#start(state);
    } else {
      state.waiting ??= new WaitQueue();
      const turn = state.waiting.wait(this.#arrivals++, signal);
      const stop = onAbort(signal, () => state.waiting?.size || state.timer?.unref());
      this.#advance(host, state);
      await turn.finally(stop);
    }
    return {
      release: (restMs) => {
        state.active--;
        if (restMs > 0) state.nextStart = Math.max(state.nextStart, performance.now() + restMs);
        this.#advance(host, state);
      },
    };
  }

  #isFree(state: HostState): boolean {
    return state.active < this.#perHost && state.nextStart <= performance.now();
  }

  #start(state: HostState): void {
    state.active++;
    state.nextStart = performance.now() + state.gapMs;
  }

  #advance(host: string, state: HostState): void {
    while (this.#isFree(state) && state.waiting?.admit()) this.#start(state);
    clearTimeout(state.timer);
    const restMs = state.nextStart - performance.now();
    if (state.waiting?.size) {
      if (state.active < this.#perHost) state.timer = setTimeout(() => this.#advance(host, state), Math.max(restMs, 0));
    } else if (state.active === 0) {
      // A rest that nobody waits for must not keep the process alive.
      if (restMs > 0) state.timer = setTimeout(() => this.#advance(host, state), restMs).unref();
      else this.#hosts.delete(host);
    }
  }
}
