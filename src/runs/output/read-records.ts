import { closeSync, openSync, readSync } from "node:fs";

const LINE_FEED = 0x0a;
const QUOTE = 0x22;
const CHUNK_BYTES = 256 * 1024;

/**
 * The whole records of a file, byte for byte, each with its line feed; a last one that was cut short is left out.
 * With `quoted`, as in CSV, a line feed between quotes ends no record.
 */
export function* readRecords(path: string, quoted: boolean): Generator<Buffer, void, undefined> {
  const file = openSync(path, "r");
  try {
    let pieces: Buffer[] = [];
    let inQuotes = false;
    for (;;) {
      const space = Buffer.allocUnsafe(CHUNK_BYTES);
      const chunk = space.subarray(0, readSync(file, space));
      if (chunk.length === 0) return;
      let start = 0;
      for (let at = 0; at < chunk.length; at++) {
        if (quoted && chunk[at] === QUOTE) inQuotes = !inQuotes;
        if (chunk[at] !== LINE_FEED || inQuotes) continue;
        yield Buffer.concat([...pieces, chunk.subarray(start, at + 1)]);
        pieces = [];
        start = at + 1;
      }
      pieces.push(chunk.subarray(start));
    }
  } finally {
    closeSync(file);
  }
}
