import { onAbort } from "./abort.js";

interface Waiter {
  readonly ticket: number;
  /** Undefined once the waiter has given up. */
  admit: (() => void) | undefined;
}

/** Callers waiting for their turn, lowest ticket first: a binary heap. */
export class WaitQueue {
  readonly #heap: Waiter[] = [];
  #size = 0;

  get size(): number {
    return this.#size;
  }

  wait(ticket: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const stop = onAbort(signal, (reason) => {
        waiter.admit = undefined;
        this.#size--;
        reject(reason);
      });
      const admit = (): void => {
        stop();
        this.#size--;
        resolve();
      };
      const waiter: Waiter = { ticket, admit };
      this.#size++;
      this.#push(waiter);
    });
  }

  /** Lets the next waiter go, if there is one. */
  admit(): boolean {
    while (this.#heap.length > 0) {
      const { admit } = this.#pop();
      if (!admit) continue;
      admit();
      return true;
    }
    return false;
  }

  #push(waiter: Waiter): void {
    const heap = this.#heap;
    let place = heap.length;
    while (place > 0 && heap[(place - 1) >> 1]!.ticket > waiter.ticket) {
      heap[place] = heap[(place - 1) >> 1]!;
      place = (place - 1) >> 1;
    }
    heap[place] = waiter;
  }

  #pop(): Waiter {
    const heap = this.#heap;
    const first = heap[0]!;
    const last = heap.pop()!;
    if (heap.length === 0) return first;
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && heap[child + 1]!.ticket < heap[child]!.ticket) child++;
      if (heap[child]!.ticket >= last.ticket) break;
      heap[place] = heap[child]!;
      place = child;
    }
    heap[place] = last;
    return first;
  }
}
