import { createGunzip, type Gunzip } from "node:zlib";
import { messageOf, WebtaxonError } from "../core/errors.js";
import { FREE_EXPANSION_BYTES, MAX_EXPANSION } from "./limits.js";

const MEMBER_START = Buffer.from([0x1f, 0x8b, 0x08]);
/** Deflate expands at most 1,032 times, so this bounds what one step holds. */
const MAX_PIECE_BYTES = 64 * 1024;

/** One gzip member is broken; those after it can still be read. */
export class GzipDamage extends WebtaxonError {
  constructor(cause: unknown) {
    super("damaged-input", `The gzip data is damaged or cut short (${messageOf(cause)}).`, {
      remedy: "Copy or download the file again.",
      cause,
    });
  }
}

/**
 * Inflates on zlib's threads. The input goes in by pieces that end wherever a member may start,
 * so that damage costs only its own member: in a WARC file, one record.
 */
export async function* gunzip(
  chunks: AsyncIterable<Buffer>,
  onConsumed: (bytes: number) => void,
): AsyncGenerator<Buffer | GzipDamage, void> {
  let inflater: Inflater | undefined;
  let consumed = 0;
  let produced = 0;
  try {
    for await (const chunk of chunks) {
      for (const piece of piecesOf(chunk)) {
        const mayStartMember = consumed === 0 || piece.subarray(0, MEMBER_START.length).equals(MEMBER_START);
        let output = await inflater?.push(piece);
        if (output instanceof GzipDamage) yield output;
        if (mayStartMember && !Array.isArray(output)) {
          inflater = new Inflater();
          output = await inflater.push(piece);
          if (consumed === 0 && output instanceof GzipDamage) yield output;
        }
        consumed += piece.length;
        onConsumed(consumed);
        if (!Array.isArray(output)) {
          inflater = undefined;
          continue;
        }
        for (const bytes of output) produced += bytes.length;
        checkExpansion(consumed, produced);
        yield* output;
      }
    }
    const last = await inflater?.push(undefined);
    yield* last instanceof GzipDamage ? [last] : (last ?? []);
  } finally {
    inflater?.close();
  }
}

function* piecesOf(chunk: Buffer): Generator<Buffer> {
  for (let start = 0; start < chunk.length; ) {
    const window = chunk.subarray(start, start + MAX_PIECE_BYTES);
    const member = window.indexOf(MEMBER_START, 1);
    const piece = member < 0 ? window : window.subarray(0, member);
    yield piece;
    start += piece.length;
  }
}

export function checkExpansion(consumed: number, produced: number): void {
  if (produced <= FREE_EXPANSION_BYTES || produced <= consumed * MAX_EXPANSION) return;
  throw new WebtaxonError("input-too-large", `The compressed data expands more than ${MAX_EXPANSION} times.`, {
    remedy: "If that is as it should be, unpack the file first.",
  });
}

class Inflater {
  readonly #stream: Gunzip = createGunzip({ chunkSize: 256 * 1024 });
  #output: Buffer[] = [];
  #settle: (result: Buffer[] | GzipDamage) => void = () => {};
  /** zlib ends the stream at padding after a member. */
  #ended = false;

  constructor() {
    this.#stream.on("data", (bytes: Buffer) => this.#output.push(bytes));
    this.#stream.on("error", (error) => this.#settle(new GzipDamage(error)));
    this.#stream.on("end", () => {
      this.#ended = true;
      this.#settle(this.#output);
    });
  }

  /** What a piece inflates to; undefined marks the end of the input, and as an answer the end of the output. */
  push(piece: Buffer | undefined): Promise<Buffer[] | GzipDamage> | undefined {
    if (this.#ended) return undefined;
    this.#output = [];
    return new Promise((resolve) => {
      this.#settle = resolve;
      if (!piece) this.#stream.end();
      else this.#stream.write(piece, (error) => resolve(error ? new GzipDamage(error) : this.#output));
    });
  }

  close(): void {
    this.#stream.destroy();
  }
}
