/** Chunks of bytes. An error among them marks damage that the stream can go on after. */
type Chunks = AsyncIterator<Buffer | Error, void>;

/** Reads a stream of chunks in pieces of any size, with looking ahead and putting back. */
export class ByteReader {
  readonly #chunks: Chunks;
  /** A stack: its last entry is read first. */
  readonly #putBack: (Buffer | Error)[] = [];
  /** A read that `peek` stopped waiting for. */
  #awaited: Promise<IteratorResult<Buffer | Error, void>> | undefined;

  constructor(chunks: Chunks) {
    this.#chunks = chunks;
  }

  /** The next chunk, or undefined at the end. It throws at damage, and may be called again afterwards. */
  async next(): Promise<Buffer | undefined> {
    const chunk = await this.#pull();
    if (chunk instanceof Error) throw chunk;
    return chunk;
  }

  unread(bytes: Buffer): void {
    if (bytes.length > 0) this.#putBack.push(bytes);
  }

  /** `length` bytes, or fewer at the end. */
  async read(length: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    await this.#consume(length, parts);
    return joined(parts);
  }

  /** Returns how many bytes there were to skip. */
  skip(length: number): Promise<number> {
    return this.#consume(length);
  }

  /** Up to `length` bytes, left unread. With `patienceMs`, a whole line is enough once the stream falls silent. */
  async peek(length: number, patienceMs?: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    let size = 0;
    while (size < length) {
      const mayStop = patienceMs !== undefined && parts.at(-1)?.includes("\n");
      if (mayStop && !(await this.#arrivesWithin(patienceMs))) break;
      const chunk = await this.#pull();
      if (chunk instanceof Error) this.#putBack.push(chunk);
      if (chunk === undefined || chunk instanceof Error) break;
      parts.push(chunk);
      size += chunk.length;
    }
    const last = parts.at(-1);
    if (parts.length > 1 && size > length) {
      // Only what was asked for is copied together, since a chunk may be large.
      this.unread(last!.subarray(length - size));
      parts[parts.length - 1] = last!.subarray(0, length - size);
    }
    const bytes = joined(parts);
    this.unread(bytes);
    return bytes.subarray(0, length);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer, void> {
    for (let chunk = await this.next(); chunk; chunk = await this.next()) yield chunk;
  }

  async #consume(length: number, parts?: Buffer[]): Promise<number> {
    let size = 0;
    while (size < length) {
      const chunk = await this.next();
      if (!chunk) break;
      const wanted = Math.min(chunk.length, length - size);
      parts?.push(chunk.subarray(0, wanted));
      this.unread(chunk.subarray(wanted));
      size += wanted;
    }
    return size;
  }

  async #pull(): Promise<Buffer | Error | undefined> {
    if (this.#putBack.length > 0) return this.#putBack.pop();
    const result = this.#awaited ?? this.#chunks.next();
    this.#awaited = undefined;
    // As a chunk, so that what `peek` has gathered before it is still read.
    return (await result.catch((error: Error) => ({ value: error }))).value ?? undefined;
  }

  #arrivesWithin(milliseconds: number): Promise<boolean> | true {
    if (this.#putBack.length > 0) return true;
    this.#awaited ??= this.#chunks.next();
    const awaited = this.#awaited;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds, false);
      const arrived = (): void => {
        clearTimeout(timer);
        resolve(true);
      };
      awaited.then(arrived, arrived);
    });
  }
}

function joined(parts: Buffer[]): Buffer {
  return parts.length === 1 ? parts[0]! : Buffer.concat(parts);
}
