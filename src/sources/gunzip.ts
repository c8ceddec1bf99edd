import { constants, createGunzip, type Gunzip, gunzip as gunzipWhole } from "node:zlib";
import { messageOf, WebtaxonError } from "../core/errors.js";
import { FREE_EXPANSION_BYTES, MAX_EXPANSION } from "./limits.js";

const MEMBER_START = Buffer.from([0x1f, 0x8b, 0x08]);
/** Deflate expands at most 1,032 times, so this bounds what one step holds. */
const MAX_PIECE_BYTES = 64 * 1024;
/** Longer than a stored block of deflate, in which a gzip file inside a record could pass for members of the archive. */
const LEAST_RUN_BYTES = 128 * 1024;
const MAX_RUN_OUTPUT_BYTES = 32 * 1024 * 1024;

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
 * Inflates on zlib's threads. Where many members stand whole and sound in a chunk, they are inflated at once. The rest
 * goes in by pieces that end wherever a member may start, so that damage costs only its own: in a WARC file, one record.
 */
export async function* gunzip(
  chunks: AsyncIterable<Buffer>,
  onConsumed: (bytes: number) => void,
): AsyncGenerator<Buffer | GzipDamage, void> {
  let inflater: Inflater | undefined;
  let consumed = 0;
  let produced = 0;
  const count = (input: Buffer, output: readonly Buffer[]): void => {
    consumed += input.length;
    onConsumed(consumed);
    for (const bytes of output) produced += bytes.length;
    checkExpansion(consumed, produced);
  };
  async function* inPieces(bytes: Buffer): AsyncGenerator<Buffer | GzipDamage, void> {
    for (const piece of piecesOf(bytes)) {
      const mayStartMember = consumed === 0 || piece.subarray(0, MEMBER_START.length).equals(MEMBER_START);
      let output = await inflater?.push(piece);
      if (output instanceof GzipDamage) yield output;
      if (mayStartMember && !Array.isArray(output)) {
        inflater = new Inflater();
        output = await inflater.push(piece);
        if (consumed === 0 && output instanceof GzipDamage) yield output;
      }
      if (!Array.isArray(output)) inflater = undefined;
      const inflated = Array.isArray(output) ? output : [];
      count(piece, inflated);
      yield* inflated;
    }
  }
  async function* endMember(): AsyncGenerator<Buffer | GzipDamage, void> {
    const last = await inflater?.push(undefined);
    inflater?.close();
    inflater = undefined;
    yield* last instanceof GzipDamage ? [last] : (last ?? []);
  }
  try {
    for await (const chunk of chunks) {
      const [start, end] = [chunk.indexOf(MEMBER_START), chunk.lastIndexOf(MEMBER_START)];
      const members = chunk.subarray(start, end);
      const inflated = members.length >= LEAST_RUN_BYTES ? await inflateMembers(members) : undefined;
      if (!inflated) {
        yield* inPieces(chunk);
        continue;
      }
      yield* inPieces(chunk.subarray(0, start));
      yield* endMember();
      count(members, [inflated]);
      yield inflated;
      yield* inPieces(chunk.subarray(end));
    }
    yield* endMember();
  } finally {
    inflater?.close();
  }
}

/** Undefined unless the bytes are sound members and nothing else, of a size that may be held at once. */
function inflateMembers(members: Buffer): Promise<Buffer | undefined> {
  // Each member ends with its size. With room for them all, the output is not copied together from parts.
  let size = 0;
  for (let end = members.length; end >= 4; end = members.lastIndexOf(MEMBER_START, end - 1)) {
    const declared = members.readUInt32LE(end - 4);
    if (declared < MAX_RUN_OUTPUT_BYTES) size += declared;
  }
  if (size > MAX_RUN_OUTPUT_BYTES) return Promise.resolve(undefined);
  const options = { chunkSize: size + constants.Z_MIN_CHUNK, maxOutputLength: MAX_RUN_OUTPUT_BYTES, info: true };
  return new Promise((resolve) => {
    gunzipWhole(members, options, (error, outcome) => {
      // Node's types lack what `info` adds.
      const { buffer, engine } = (outcome ?? {}) as unknown as { buffer: Buffer; engine: Gunzip };
      resolve(!error && engine.bytesWritten === members.length ? buffer : undefined);
    });
  });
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
