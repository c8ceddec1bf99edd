import { randomUUID } from "node:crypto";
import { allocate } from "../core/kernel-arrays.js";
import { type KernelConstant, loadKernel } from "../core/load-kernel.js";
import { asBuffer, isUtf8 } from "../core/platform.js";

interface JsonKernel {
  FREE_MEMORY: KernelConstant;
  written: KernelConstant;
  unescapeString(start: number, output: number): number;
}

/** A page that was taken out of its line. */
interface LiftedPage {
  /** What stands in its place. */
  mark: string;
  bytes: Buffer;
  /** As it was written, between its quotes. */
  literal: Buffer;
}

const KEY = Buffer.from('"html":');
const [SPACE, QUOTE, LINE_FEED] = [0x20, 0x22, 0x0a];
/** A shorter page costs more to lift than to decode, and a longer one would stay in the kernel's memory. */
const SHORTEST_BYTES = 1024;
const LONGEST_BYTES = 4 * 1024 * 1024;
const SPARE_BYTES = 32;

let own: ReturnType<typeof openKernel> | undefined;

function openKernel(): { kernel: JsonKernel; input: Buffer; output: Buffer } {
  const kernel = loadKernel<JsonKernel>("json");
  const size = [Uint8Array, LONGEST_BYTES + SPARE_BYTES] as const;
  const { input, output } = allocate(kernel, { input: size, output: size });
  return { kernel, input: asBuffer(input), output: asBuffer(output) };
}

/**
 * Takes the `html` strings out of UTF-8 JSON Lines as bytes, and leaves a mark for each. To decode a page, parse it and
 * encode it again for the scanner takes twice as long as to classify it. What is in any way odd stays in its line.
 */
export class PageLifter {
  readonly #prefix = `${randomUUID()}:`;
  readonly #lifted = new Map<string, LiftedPage>();
  #count = 0;

  async *lift(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let unfinished: Buffer[] = [];
    let length = 0;
    try {
      for await (const chunk of chunks) {
        const end = chunk.lastIndexOf(LINE_FEED) + 1;
        if (end === 0 && length < LONGEST_BYTES) {
          unfinished.push(chunk);
          length += chunk.length;
          continue;
        }
        // The lines of the last round have all been parsed or refused.
        this.#lifted.clear();
        const firstEnd = chunk.indexOf(LINE_FEED) + 1;
        const first = Buffer.concat([...unfinished, chunk.subarray(0, firstEnd)]);
        unfinished = [chunk.subarray(end)];
        length = chunk.length - end;
        yield end === 0
          ? first
          : Buffer.concat([...this.#withoutPages(first), ...this.#withoutPages(chunk.subarray(firstEnd, end))]);
      }
    } catch (error) {
      yield Buffer.concat(unfinished);
      throw error;
    }
    yield Buffer.concat(this.#withoutPages(Buffer.concat(unfinished)));
  }

  /** Parses a line that `lift` gave, and puts its page back as bytes. */
  parse(line: string, parse: (text: string) => unknown): unknown {
    if (!line.includes(this.#prefix)) return parse(line);
    const marks = line.match(new RegExp(`${this.#prefix}\\d+`, "g"))!;
    const pages = marks.map((mark) => this.#lifted.get(mark)!);
    try {
      const row = parse(line) as { html?: unknown };
      if (marks.length === 1 && row.html === marks[0]) return { ...row, html: pages[0]!.bytes };
    } catch {
      // The message is to be about the line as it was written.
    }
    return parse(pages.reduce((text, { mark, literal }) => text.replace(mark, () => literal.toString()), line));
  }

  #withoutPages(lines: Buffer): Buffer[] {
    const parts: Buffer[] = [];
    let done = 0;
    for (let key = lines.indexOf(KEY); key >= 0; key = lines.indexOf(KEY, Math.max(done, key + 1))) {
      const quote = key + KEY.length + Number(lines[key + KEY.length] === SPACE);
      const lineEnd = lines.indexOf(LINE_FEED, quote);
      const rest = lines.subarray(quote + 1, lineEnd < 0 ? undefined : lineEnd);
      const page = lines[quote] === QUOTE ? this.#pageAtStartOf(rest) : undefined;
      if (page) {
        parts.push(lines.subarray(done, quote + 1), Buffer.from(page.mark));
        done = quote + 1 + page.literal.length;
      }
      // One try a line, so that a line of many such keys is not copied once for each.
      key = quote + rest.length;
    }
    return [...parts, lines.subarray(done)];
  }

  #pageAtStartOf(rest: Buffer): LiftedPage | undefined {
    if (rest.length < SHORTEST_BYTES || rest.length > LONGEST_BYTES) return undefined;
    own ??= openKernel();
    const { kernel, input, output } = own;
    input.set(rest);
    input.fill(0, rest.length, rest.length + SPARE_BYTES);
    const length = kernel.unescapeString(input.byteOffset, output.byteOffset) - input.byteOffset;
    const bytes = output.subarray(0, kernel.written.value - output.byteOffset);
    if (input[length] !== QUOTE || !isUtf8(bytes)) return undefined;
    const page = { mark: this.#prefix + this.#count++, bytes: Buffer.from(bytes), literal: rest.subarray(0, length) };
    this.#lifted.set(page.mark, page);
    return page;
  }
}
