import type { ByteReader } from "./byte-reader.js";
import { GzipDamage } from "./gunzip.js";
import { MAX_HEADER_BYTES, WARC_LENGTH_SLACK } from "./limits.js";

const RECORD_START = /^WARC\/\d+\.\d+\r?\n/;
const LINE_FEED = 10;
const RETURN = 13;
/** Enough to see `WARC/1.1` and its line end, after the blank lines that end a record. */
const LOOK_AHEAD = 16;

export interface WarcRecord {
  /** By lower-case name. */
  headers: Map<string, string>;
  /** The start of the block. */
  block: Buffer;
  /** Whether the block went on. */
  cut: boolean;
  /** Why the record cannot be used. */
  damage?: string;
}

/**
 * Splits an archive into records, keeping `keep(headers)` bytes of each. warcio's parser is not used for this:
 * it holds a line of any length in memory, and cannot find its way back after a broken record.
 */
export async function* warcRecords(
  bytes: ByteReader,
  keep: (headers: Map<string, string>) => number,
): AsyncGenerator<WarcRecord> {
  let lost = false;
  for (;;) {
    const record: WarcRecord = { headers: new Map(), block: Buffer.alloc(0), cut: false };
    try {
      if (lost) await skipToRecord(bytes);
      if (!(await skipLineEnds(bytes))) return;
      lost = false;
      record.damage = await readRecord(bytes, record, keep);
    } catch (error) {
      if (!(error instanceof GzipDamage)) throw error;
      if (lost) continue; // the same damage that the last record was reported for
      record.damage = error.message;
    }
    lost = record.damage !== undefined;
    yield record;
  }
}

/** Fills the record in, and returns what is wrong with it. */
async function readRecord(
  bytes: ByteReader,
  record: WarcRecord,
  keep: (headers: Map<string, string>) => number,
): Promise<string | undefined> {
  let head = await bytes.peek(2048);
  if (!RECORD_START.test(head.toString("latin1", 0, LOOK_AHEAD))) return "There is no WARC header where one should be.";
  if (headerEnd(head) < 0) head = await bytes.peek(MAX_HEADER_BYTES);
  const end = headerEnd(head);
  const nextRecord = head.subarray(0, end < 0 ? undefined : end).indexOf("\nWARC/1.");
  if (end < 0 || nextRecord >= 0) {
    await bytes.skip(nextRecord >= 0 ? nextRecord : head.length);
    return "The record's headers have no end.";
  }
  record.headers = parseHeaders(head.toString("utf8", 0, end));
  await bytes.skip(end);
  const declared = record.headers.get("content-length") ?? "";
  if (!/^\d{1,15}$/.test(declared)) return "The record has no valid Content-Length.";

  const length = Number(declared);
  record.block = await bytes.read(Math.min(length, keep(record.headers)));
  record.cut = record.block.length < length;
  const skipped = await bytes.skip(length - record.block.length - WARC_LENGTH_SLACK);
  const unkept = await bytes.read(Math.min(length - record.block.length, WARC_LENGTH_SLACK));
  const found = record.block.length + skipped + unkept.length;
  const after = (await bytes.peek(LOOK_AHEAD)).toString("latin1");
  // Some writers count a byte or two wrongly, or leave out the blank lines.
  if (found === length && /^[\r\n]*(?:WARC\/|$)/.test(after)) return undefined;
  if (found === length && after.startsWith("\r\n\r\n") && !record.block.includes("\nWARC/1.")) return undefined;
  if (length - found <= WARC_LENGTH_SLACK && (await endNearby(bytes, record, unkept))) return undefined;
  // A length that is too great has swallowed the records that follow.
  if (!record.cut || found < length) bytes.unread(record.block);
  return found < length ? "The archive ends inside this record." : "The record's Content-Length is wrong.";
}

/** Moves the end of a record whose length is slightly off to the blank line before the next. False if there is none. */
async function endNearby(bytes: ByteReader, record: WarcRecord, unkept: Buffer): Promise<boolean> {
  const before = unkept.length > 0 ? unkept : record.block.subarray(-WARC_LENGTH_SLACK);
  const after = await bytes.peek(WARC_LENGTH_SLACK + LOOK_AHEAD);
  const around = Buffer.concat([before, after]);
  const isLast = after.length < WARC_LENGTH_SLACK + LOOK_AHEAD;
  const text = around.toString("latin1") + (isLast ? "WARC/1.0\n" : "");
  const end = text.search(/\r?\n\r?\nWARC\/\d+\.\d+\r?\n/);
  if (end < 0) return false;
  const kept = record.block.subarray(0, record.block.length - before.length);
  const block = unkept.length > 0 ? record.block : Buffer.concat([kept, around.subarray(0, end)]);
  if (block.includes("\nWARC/1.")) return false;
  record.block = block;
  record.cut = unkept.length > 0;
  bytes.unread(before);
  await bytes.skip(end);
  return true;
}

/** Where a block of headers ends, after its blank line; -1 if it does not. */
export function headerEnd(bytes: Buffer): number {
  for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, end + 1)) {
    if (bytes[end + 1] === LINE_FEED) return end + 2;
    if (bytes[end + 1] === RETURN && bytes[end + 2] === LINE_FEED) return end + 3;
  }
  return -1;
}

/** The `Name: value` lines after the first line, by lower-case name. */
export function parseHeaders(text: string): Map<string, string> {
  const headers = new Map<string, string>();
  const unfolded = text.replace(/\r?\n[ \t]+/g, " ");
  for (const line of unfolded.split("\n").slice(1)) {
    const colon = line.indexOf(":");
    if (colon > 0) headers.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  return headers;
}

/** Returns whether anything follows them. */
async function skipLineEnds(bytes: ByteReader): Promise<boolean> {
  for (let chunk = await bytes.next(); chunk; chunk = await bytes.next()) {
    const start = chunk.findIndex((byte) => byte !== LINE_FEED && byte !== RETURN);
    if (start < 0) continue;
    bytes.unread(chunk.subarray(start));
    return true;
  }
  return false;
}

async function skipToRecord(bytes: ByteReader): Promise<void> {
  for (;;) {
    const window = (await bytes.peek(4096)).toString("latin1");
    const start = window.search(/WARC\/\d+\.\d+\r?\n[\w-]+:/);
    if (start >= 0) return void (await bytes.skip(start));
    // The windows overlap, in case a header lies across two. Reading on raises any damage that cut this one short.
    if (window.length > 128) await bytes.skip(window.length - 128);
    else if ((await bytes.skip(window.length + 1)) <= window.length) return;
  }
}
