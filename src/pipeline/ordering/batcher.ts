interface BatcherOptions<Input, Output> {
  /** Answers with one output for each input, in order. */
  send: (inputs: Input[]) => Promise<Output[]>;
  sizeOf: (input: Input) => number;
  maxItems: number;
  maxBytes: number;
  /** Batches under way at once. While that many are, later calls gather into fuller batches. */
  maxOpen: number;
  /** Where several calls wait, more are likely on their way: a batch that is not full waits for a lull this long. */
  lullMs?: number;
}

interface Call<Input, Output> {
  input: Input;
  resolve: (output: Output) => void;
  reject: (error: unknown) => void;
}

/** Gathers single calls into batches, where each trip has a cost. A lone call never waits for others. */
export class Batcher<Input, Output> {
  readonly #options: BatcherOptions<Input, Output>;
  readonly #calls: Call<Input, Output>[] = [];
  #open = 0;
  #waitingBytes = 0;
  #scheduled = false;
  #lull: NodeJS.Timeout | undefined;

  constructor(options: BatcherOptions<Input, Output>) {
    this.#options = options;
  }

  /** The size of the calls not yet sent. */
  get waitingBytes(): number {
    return this.#waitingBytes;
  }

  /** Among the calls not yet sent. */
  get hasFullBatch(): boolean {
    return this.#calls.length >= this.#options.maxItems || this.#waitingBytes >= this.#options.maxBytes;
  }

  run(input: Input): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.#calls.push({ input, resolve, reject });
      this.#waitingBytes += this.#options.sizeOf(input);
      this.#sendWhile(() => this.hasFullBatch);
      if (this.#scheduled) return;
      this.#scheduled = true;
      setImmediate(() => {
        this.#scheduled = false;
        clearTimeout(this.#lull);
        const { lullMs } = this.#options;
        const sendAll = (): void => this.#sendWhile(() => this.#calls.length > 0);
        // Timers come before sockets and files in a turn of the event loop, and those may be about to bring more calls.
        if (lullMs && this.#calls.length > 1)
          this.#lull = setTimeout(() => setImmediate(() => this.#scheduled || sendAll()), lullMs);
        else sendAll();
      });
    });
  }

  #sendWhile(isDue: () => boolean): void {
    while (this.#open < this.#options.maxOpen && isDue()) void this.#send(this.#nextBatch());
  }

  #nextBatch(): Call<Input, Output>[] {
    const { sizeOf, maxItems, maxBytes } = this.#options;
    let count = 0;
    let bytes = 0;
    while (count < this.#calls.length && count < maxItems && bytes < maxBytes)
      bytes += sizeOf(this.#calls[count++]!.input);
    this.#waitingBytes -= bytes;
    return this.#calls.splice(0, count);
  }

  async #send(calls: Call<Input, Output>[]): Promise<void> {
    this.#open++;
    try {
      const outputs = await this.#options.send(calls.map((call) => call.input));
      for (const [index, call] of calls.entries()) call.resolve(outputs[index]!);
    } catch (error) {
      for (const call of calls) call.reject(error);
    }
    this.#open--;
    this.#sendWhile(() => this.#calls.length > 0);
  }
}
