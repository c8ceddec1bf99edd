import { inflateRawSync } from "node:zlib";
import { WebtaxonError } from "../../core/errors.js";
import { MAX_WHOLE_FILE_BYTES, megabytes } from "../limits.js";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
export const SAVE_AS_CSV = "Save the sheet as CSV, which may be of any size.";

/** The XML parts of a workbook, by their paths. Refuses one that would not fit in memory. */
export function unpackWorkbook(zip: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let room = MAX_WHOLE_FILE_BYTES;
  for (const { name, deflated, bytes } of partsOf(zip)) {
    if (!/\.(?:xml|rels)$/i.test(name)) continue;
    // The sizes that a zip file declares may be wrong, so only the unpacking tells.
    const content = deflated ? inflateWithin(bytes, room) : bytes;
    room -= content.length;
    parts.set(name.replaceAll("\\", "/"), content);
  }
  return parts;
}

/** The offsets are those of the zip format's central directory and local headers. */
function* partsOf(zip: Buffer): Generator<{ name: string; deflated: boolean; bytes: Buffer }> {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new Error("it is not a complete workbook");
  let entry = zip.readUInt32LE(end + 16);
  for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28);
    const local = zip.readUInt32LE(entry + 42);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const bytes = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    yield { name: zip.toString("utf8", entry + 46, nameEnd), deflated: zip.readUInt16LE(entry + 10) === 8, bytes };
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
}

function inflateWithin(bytes: Buffer, room: number): Buffer {
  try {
    return inflateRawSync(bytes, { maxOutputLength: Math.max(room, 1) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") throw error;
    const problem = `The workbook unpacks to more than ${megabytes(MAX_WHOLE_FILE_BYTES)}.`;
    throw new WebtaxonError("input-too-large", problem, { remedy: SAVE_AS_CSV });
  }
}
