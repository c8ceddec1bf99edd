import { Fifo } from "./waiting.js";

/** Is given the function that ends its turn, which it may call more than once. */
type Step = (leave: () => void) => void;

interface Lane {
  /** Steps that run or stand in the common line. */
  admitted: number;
  waiting: Fifo<Step>;
}

/** Starts steps in order, so many at once and so many of one lane. A step that waits for its lane holds up no other. */
export class Lanes {
  readonly #concurrency: number;
  readonly #perLane: number;
  readonly #lanes = new Map<string, Lane>();
  readonly #line = new Fifo<{ step: Step; lane: string | undefined }>();
  #running = 0;
  #starting = false;

  constructor(concurrency: number, perLane: number) {
    this.#concurrency = concurrency;
    this.#perLane = perLane;
  }

  /** Whether a step of an idle lane would start at once. */
  get hasRoom(): boolean {
    return this.#running < this.#concurrency;
  }

  add(step: Step, name: string | undefined): void {
    if (name !== undefined) {
      const lane = this.#lanes.get(name) ?? { admitted: 0, waiting: new Fifo<Step>() };
      this.#lanes.set(name, lane);
      if (lane.admitted >= this.#perLane) {
        lane.waiting.push(step);
        return;
      }
      lane.admitted++;
    }
    this.#line.push({ step, lane: name });
    this.#start();
  }

  #start(): void {
    // A step that leaves at once comes back here; the loop below carries on for it, without recursion.
    if (this.#starting) return;
    this.#starting = true;
    while (this.hasRoom && this.#line.size > 0) {
      const { step, lane } = this.#line.shift()!;
      let left = false;
      this.#running++;
      step(() => {
        if (!left) {
          left = true;
          this.#leave(lane);
        }
      });
    }
    this.#starting = false;
  }

  #leave(name: string | undefined): void {
    this.#running--;
    if (name !== undefined) {
      const lane = this.#lanes.get(name)!;
      const step = lane.waiting.shift();
      if (step) this.#line.push({ step, lane: name });
      else if (--lane.admitted === 0) this.#lanes.delete(name);
    }
    this.#start();
  }
}
