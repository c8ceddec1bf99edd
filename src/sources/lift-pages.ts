import { randomUUID } from "node:crypto";
import { openKernel } from "../core/kernel-arrays.js";
import type { KernelConstant } from "../core/load-kernel.js";
import { asBuffer, isUtf8 } from "../core/platform.js";
import type { OpenFile } from "./open-file.js";

interface JsonExports {
  written: KernelConstant;
  unescapeString(start: number): number;
}

type JsonKernel = JsonExports & { readonly arrays: Record<"input" | "output", Uint8Array> };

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
/** A shorter page costs more to lift than to decode, and a longer line would stay in the kernel's memory. */
const SHORTEST_BYTES = 1024;
const LONGEST_BYTES = 4 * 1024 * 1024;
const ESCAPES = new Uint8Array(256);
for (const letter of '"\\/bfnrt') ESCAPES[letter.charCodeAt(0)] = JSON.parse(`"\\${letter}"`).charCodeAt(0);

/** At most one. Opening a kernel takes far longer than reading a small file. */
const spareKernels: JsonKernel[] = [];

function openJson(): JsonKernel {
  const size = [Uint8Array, LONGEST_BYTES] as const;
  return openKernel("json", {}, { input: size, output: size, escapes: ESCAPES });
}

/**
 * Takes the `html` strings out of UTF-8 JSON Lines as bytes, and leaves a mark for each. To decode a page, parse it and
 * encode it again for the scanner takes twice as long as to classify it. What is in any way odd stays in its line.
 */
export class PageLifter {
  readonly #kernel = spareKernels.pop() ?? openJson();
  /** Whole lines, and then the start of the next. */
  readonly #input = asBuffer(this.#kernel.arrays.input);
  readonly #prefix = `${randomUUID()}:`;
  readonly #marks = new RegExp(`${this.#prefix}\\d+`, "g");
  /** Replaced and never cleared: what an old map held is kept until V8 marks its whole heap. */
  #lifted = new Map<string, LiftedPage>();
  #count = 0;

  async *lift({ bytes, reuse }: Pick<OpenFile, "bytes" | "reuse">): AsyncGenerator<Buffer> {
    const input = this.#input;
    let held = 0;
    try {
      for await (const chunk of bytes) {
        for (let taken = 0; taken < chunk.length; ) {
          const start = held;
          held += chunk.copy(input, start, taken);
          taken += held - start;
          const lineEnd = input.subarray(start, held).lastIndexOf(LINE_FEED) + 1;
          if (lineEnd === 0 && held < input.length) continue;
          const end = lineEnd === 0 ? held : start + lineEnd;
          yield lineEnd === 0 ? Buffer.from(input) : this.#withoutPages(end);
          input.copyWithin(0, end, held);
          held -= end;
        }
        reuse(chunk);
      }
    } catch (error) {
      yield input.subarray(0, held);
      throw error;
    }
    input[held] = 0;
    yield this.#withoutPages(held);
  }

  /** Parses a line that `lift` gave, and puts its page back as bytes. */
  parse(line: string, parse: (text: string) => unknown): unknown {
    if (!line.includes(this.#prefix)) return parse(line);
    const marks = line.match(this.#marks)!;
    const pages = marks.map((mark) => this.#lifted.get(mark)!);
    try {
      const row = parse(line) as { html?: unknown };
      if (marks.length === 1 && row.html === marks[0]) return Object.assign(row, { html: pages[0]!.bytes });
    } catch {
      // The message is to be about the line as it was written.
    }
    return parse(pages.reduce((text, { mark, literal }) => text.replace(mark, () => literal.toString()), line));
  }

  /** Once every line has been parsed. */
  close(): void {
    spareKernels[0] = this.#kernel;
  }

  #withoutPages(end: number): Buffer {
    // The lines of the last round have all been parsed or refused.
    this.#lifted = new Map();
    const lines = this.#input.subarray(0, end);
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
    return Buffer.concat([...parts, lines.subarray(done)]);
  }

  #pageAtStartOf(rest: Buffer): LiftedPage | undefined {
    if (rest.length < SHORTEST_BYTES) return undefined;
    const start = rest.byteOffset - this.#input.byteOffset;
    const length = this.#kernel.unescapeString(start) - start;
    const bytes = this.#kernel.arrays.output.subarray(0, this.#kernel.written.value);
    if (rest[length] !== QUOTE || !isUtf8(bytes)) return undefined;
    const page = { mark: this.#prefix + this.#count++, bytes: Buffer.from(bytes), literal: rest.subarray(0, length) };
    this.#lifted.set(page.mark, page);
    return page;
  }
}
