import { WebtaxonError } from "../core/errors.js";
import { StrictDecoder } from "./decode-text.js";
import { MAX_ROW_LENGTH, MAX_SKIPPED_LENGTH, megabytes } from "./limits.js";
import type { OpenFile } from "./open-file.js";

export interface Line {
  /** Undefined where the line is past the limit. */
  text: string | undefined;
  number: number;
  /** About how far into the stored file the line ends. */
  storedEnd: number;
}

export const LINE_TOO_LONG = `The line is longer than ${megabytes(MAX_ROW_LENGTH)}.`;

/** A file's lines, whichever way they end, a chunk's worth at a time. */
export async function* readLines(file: OpenFile, chunks: AsyncIterable<Buffer> = file.bytes): AsyncGenerator<Line[]> {
  let number = 1;
  let partial = "";
  let length = 0;
  let afterReturn = false;
  let storedStart = 0;
  for await (const decoded of readText(file, chunks, () => number)) {
    if (decoded === "") continue;
    let text: string = afterReturn && decoded.startsWith("\n") ? decoded.slice(1) : decoded;
    afterReturn = text.endsWith("\r");
    if (text.includes("\r")) text = text.replace(/\r\n?/g, "\n");
    const storedPerCharacter = (file.storedRead() - storedStart) / (text.length || 1);
    const lines: Line[] = [];
    for (let start = 0; start < text.length; ) {
      const lineFeed = text.indexOf("\n", start);
      const end = lineFeed < 0 ? text.length : lineFeed;
      const storedEnd = storedStart + end * storedPerCharacter;
      const wasTooLong = length > MAX_ROW_LENGTH;
      length += end - start;
      partial = length > MAX_ROW_LENGTH ? "" : partial + text.slice(start, end);
      if (length > MAX_ROW_LENGTH && !wasTooLong) lines.push({ text: undefined, number, storedEnd });
      if (lineFeed < 0) break;
      if (length <= MAX_ROW_LENGTH) lines.push({ text: partial, number, storedEnd });
      number++;
      partial = "";
      length = 0;
      start = end + 1;
    }
    storedStart = file.storedRead();
    yield lines;
    if (length > MAX_SKIPPED_LENGTH) {
      const problem = `Line ${number} has no end within ${megabytes(MAX_SKIPPED_LENGTH)}, so the rest is not read.`;
      throw new WebtaxonError("input-too-large", problem, { remedy: "Check that this is the right file." });
    }
  }
  if (partial) yield [{ text: partial, number, storedEnd: storedStart }];
}

async function* readText(file: OpenFile, chunks: AsyncIterable<Buffer>, line: () => number): AsyncGenerator<string> {
  const decoder = new StrictDecoder(file.entry.name, file.head, file.options.encoding);
  for await (const chunk of chunks) yield decoder.decode(chunk, { line: line() });
  yield decoder.decode(new Uint8Array(), { isLast: true, line: line() });
}
