import { open } from "node:fs/promises";
import { WebtaxonError } from "../core/errors.js";
import { MAX_PAGE_BYTES } from "../core/page/limits.js";
import { asBuffer } from "../core/platform.js";
import { ByteReader } from "./byte-reader.js";
import type { FileEntry } from "./entry.js";
import { MAX_WHOLE_FILE_BYTES, megabytes, SNIFF_BYTES } from "./limits.js";
import type { Item, SourceOptions } from "./source.js";

/** Several pages long, so that most records of an archive are cut from one chunk rather than copied from two. */
const CHUNK_BYTES = 1024 * 1024;
/** How long a silent pipe is given to fill the sample that decides its format. */
const PIPE_PATIENCE_MS = 300;

/** What a format's reader works with. */
export interface OpenFile {
  readonly entry: FileEntry;
  readonly options: SourceOptions;
  readonly maxBytes: number;
  /** The content, unpacked. */
  readonly bytes: ByteReader;
  /** The start of the content, still unread in `bytes`. */
  readonly head: Buffer;
  readonly compressed: boolean;
  /** How many bytes, as stored, have gone into `bytes`. */
  storedRead(): number;
  /** How many bytes, as stored, the items given so far stand for. Readers keep it up. */
  storedDone: number;
  /** Says that a chunk of `bytes` is no longer needed, so that the next may be read into its memory. */
  reuse(chunk: Buffer): void;
  close(): Promise<void>;
}

/** A format: the items of one file. A throw ends the file, and a `UsageError` may end the run. */
export type FormatReader = (file: OpenFile) => AsyncIterable<Item>;

export async function openFile(entry: FileEntry, options: SourceOptions): Promise<OpenFile> {
  let storedRead = 0;
  let inflatedUpTo = 0;
  const buffers = new ChunkBuffers();
  const source = storedChunks(entry, buffers, (length) => {
    storedRead += length;
  });
  const stored = new ByteReader(source);
  const unpack = await unpackerFor(await stored.peek(4));
  const inflated = unpack?.(stored, (consumed) => {
    inflatedUpTo = consumed;
  });
  const compressed = inflated !== undefined;
  const bytes = inflated ? new ByteReader(inflated) : stored;
  const isPipe = entry.size === undefined;
  return {
    entry,
    options,
    maxBytes: options.maxBytes ?? MAX_PAGE_BYTES,
    bytes,
    head: await bytes.peek(SNIFF_BYTES, isPipe ? PIPE_PATIENCE_MS : undefined),
    compressed,
    storedRead: () => (compressed ? inflatedUpTo : storedRead),
    storedDone: 0,
    reuse: (chunk) => buffers.takeBack(chunk),
    async close(): Promise<void> {
      const closed = Promise.allSettled([inflated?.return(), source.return()]);
      // A read from a silent pipe may still be pending, and would hold this up for ever.
      if (!isPipe) await closed;
      else if (entry.path === undefined) process.stdin.destroy();
    },
  };
}

type Unpacker = (chunks: ByteReader, onConsumed: (bytes: number) => void) => AsyncGenerator<Buffer | Error, void>;

async function unpackerFor(magic: Buffer): Promise<Unpacker | undefined> {
  const start = magic.toString("hex");
  if (start.startsWith("1f8b")) return (await import("./gunzip.js")).gunzip;
  // A frame, or a skippable one, with which pzstd begins.
  return /^(?:28b52ffd|5.2a4d18)/.test(start) ? (await import("./zstd.js")).unzstdStream : undefined;
}

async function* storedChunks(
  entry: FileEntry,
  buffers: ChunkBuffers,
  onRead: (length: number) => void,
): AsyncGenerator<Buffer, void> {
  const { bytes, path, size } = entry;
  const chunks = bytes ? slices(bytes) : path === undefined ? process.stdin : fileChunks(path, buffers, size);
  for await (const chunk of chunks) {
    onRead(chunk.length);
    yield chunk;
  }
}

function* slices(bytes: Uint8Array): Generator<Buffer> {
  const buffer = asBuffer(bytes);
  for (let start = 0; start < buffer.length; start += CHUNK_BYTES) yield buffer.subarray(start, start + CHUNK_BYTES);
}

/** Memory to read a file into. V8 marks its whole heap whenever buffers of 64 MB have come and gone. */
class ChunkBuffers {
  readonly #lent = new WeakSet<ArrayBufferLike>();
  #spare: ArrayBufferLike | undefined;
  #isFirst = true;

  next(length: number): Buffer {
    const memory = this.#spare ?? Buffer.allocUnsafeSlow(length).buffer;
    // The file's `head` lies in the first.
    if (!this.#isFirst) this.#lent.add(memory);
    this.#isFirst = false;
    this.#spare = undefined;
    return Buffer.from(memory, 0, length);
  }

  takeBack({ buffer }: Buffer): void {
    if (this.#lent.delete(buffer)) this.#spare = buffer;
  }
}

/** Reads no further than the size at listing, so that a file that grows meanwhile has an end. */
async function* fileChunks(
  path: string,
  buffers: ChunkBuffers,
  size: number = Number.POSITIVE_INFINITY,
): AsyncGenerator<Buffer> {
  const handle = await open(path);
  try {
    for (let left = size; left > 0; ) {
      const buffer = buffers.next(Math.min(left, CHUNK_BYTES));
      const { bytesRead } = await handle.read(buffer, 0, buffer.length, null);
      if (bytesRead === 0) return;
      left -= bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await handle.close();
  }
}

/** All of a file whose format keeps its index at the end. */
export async function readWhole(file: OpenFile, remedy: string): Promise<Buffer> {
  const bytes = (file.entry.size ?? 0) > MAX_WHOLE_FILE_BYTES ? undefined : await file.bytes.read(MAX_WHOLE_FILE_BYTES);
  if (bytes && !(await file.bytes.next())) return bytes;
  throw new WebtaxonError("input-too-large", `The file is larger than ${megabytes(MAX_WHOLE_FILE_BYTES)}.`, { remedy });
}
