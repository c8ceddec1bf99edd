import { PIPELINE_LIMITS } from "../limits.js";
import { Lanes } from "./lanes.js";
import { Fifo, Wakeup } from "./waiting.js";

export interface OrderOptions<Item> {
  /** Items worked on at once. */
  concurrency: number;
  /** Items with one lane, such as a host, take turns, `perLane` at once. Those that wait take no place from others. */
  laneOf?: (item: Item) => string | undefined;
  perLane?: number;
  /** An item's bytes. Reading waits while unfinished items hold `heldBytes`. */
  sizeOf?: (item: Item) => number;
  heldBytes?: number;
  /** For outputs as large as their items: an item counts as unfinished until its output has been taken. */
  holdsUntilTaken?: boolean;
  /** Reading waits while this holds for the latest item, until that one has ended at the most. */
  isBehind?: (latest: Item) => boolean;
  /** The most items read and not yet yielded. */
  window?: number;
  /** Ends the run at once, with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Starts no more items, waits for those begun, yields those whose turn comes, and ends without an error. */
  drain?: AbortSignal | undefined;
}

/** `leave` gives the item's place to the next before its work ends: for work that from then on only waits. */
type Work<Item, Output> = (item: Item, leave: () => void) => Output | Promise<Output>;

/**
 * Works on many items at once and yields the outputs in the items' order, with bounded memory. Work goes on past a
 * slow item until the window is full. An error in work ends the run at once; an error in `items` comes in its turn.
 */
export async function* mapInOrder<Item, Output>(
  items: Iterable<Item> | AsyncIterable<Item>,
  work: Work<Item, Output>,
  options: OrderOptions<Item>,
): AsyncGenerator<Output, void, undefined> {
  const run = new OrderedRun(work, options);
  const wake = (): void => run.wake();
  const signals = [options.signal, options.drain];
  for (const signal of signals) signal?.addEventListener("abort", wake);
  try {
    void run.read(items);
    for (;;) {
      const next = run.take();
      if (next === "end") return;
      if (next === "wait") await run.forConsumer.wait();
      else yield next.output;
    }
  } finally {
    for (const signal of signals) signal?.removeEventListener("abort", wake);
    await run.close();
  }
}

interface Slot<Output> {
  size: number;
  finished?: { output: Output };
}

class OrderedRun<Item, Output> {
  readonly forConsumer = new Wakeup();
  readonly #forReader = new Wakeup();
  readonly #work: Work<Item, Output>;
  readonly #options: OrderOptions<Item>;
  readonly #lanes: Lanes;
  readonly #slots = new Fifo<Slot<Output>>();
  #working = 0;
  #heldBytes = 0;
  #closed = false;
  #readerPaused = false;
  #inputEnded = false;
  #inputFailure: { error: unknown } | undefined;
  #workFailure: { error: unknown } | undefined;

  constructor(work: Work<Item, Output>, options: OrderOptions<Item>) {
    this.#work = work;
    this.#options = options;
    this.#lanes = new Lanes(options.concurrency, options.perLane ?? options.concurrency);
  }

  async read(items: Iterable<Item> | AsyncIterable<Item>): Promise<void> {
    try {
      for await (const item of items) {
        const slot = this.#stopped() ? undefined : this.#admit(item);
        this.#readerPaused = true;
        while (!this.#stopped() && (!this.#hasRoom() || (!slot?.finished && this.#options.isBehind?.(item)))) {
          await this.#forReader.wait();
        }
        if (this.#stopped()) break;
        this.#readerPaused = false;
      }
    } catch (error) {
      this.#inputFailure = { error };
    }
    this.#inputEnded = true;
    this.wake();
  }

  take(): { output: Output } | "wait" | "end" {
    this.#options.signal?.throwIfAborted();
    const finished = this.#slots.first?.finished;
    if (finished) {
      if (this.#options.holdsUntilTaken) this.#heldBytes -= this.#slots.first!.size;
      this.#slots.shift();
      this.#forReader.wake();
      return finished;
    }
    if (this.#options.drain?.aborted) return this.#working > 0 ? "wait" : "end";
    if (this.#workFailure) throw this.#workFailure.error;
    if (!this.#inputEnded || this.#slots.size > 0) return "wait";
    if (this.#inputFailure) throw this.#inputFailure.error;
    return "end";
  }

  wake(): void {
    this.#forReader.wake();
    this.forConsumer.wake();
  }

  /** Waits for the input to close, unless it is in the middle of a read, which on a terminal may never end. */
  async close(): Promise<void> {
    this.#closed = true;
    this.wake();
    while (this.#readerPaused && !this.#inputEnded) await this.forConsumer.wait();
  }

  #stopped(): boolean {
    const { signal, drain } = this.#options;
    return this.#closed || this.#workFailure !== undefined || signal?.aborted === true || drain?.aborted === true;
  }

  #hasRoom(): boolean {
    const { window = PIPELINE_LIMITS.windowItems, heldBytes = PIPELINE_LIMITS.heldBytes } = this.#options;
    return this.#lanes.hasRoom && this.#slots.size < window && this.#heldBytes < heldBytes;
  }

  #admit(item: Item): Slot<Output> {
    const size = this.#options.sizeOf?.(item) ?? 0;
    const slot: Slot<Output> = { size };
    this.#slots.push(slot);
    this.#heldBytes += size;
    const step = async (leaveLane: () => void): Promise<void> => {
      if (this.#stopped()) return;
      const leave = (): void => {
        leaveLane();
        this.#forReader.wake();
      };
      this.#working++;
      try {
        slot.finished = { output: await this.#work(item, leave) };
      } catch (error) {
        this.#workFailure ??= { error };
      }
      this.#working--;
      if (!this.#options.holdsUntilTaken) this.#heldBytes -= size;
      leave();
      this.forConsumer.wake();
    };
    this.#lanes.add(step, this.#options.laneOf?.(item));
    return slot;
  }
}
