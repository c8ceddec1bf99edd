import Papa from "papaparse";
import type { Failure } from "../core/result.js";
import { MAX_LINE_SEPARATORS, MAX_ROW_LENGTH } from "./limits.js";
import { LINE_TOO_LONG, type Line } from "./read-lines.js";

const TOO_LONG: Failure = { code: "input-too-large", message: LINE_TOO_LONG };
const TOO_WIDE: Failure = {
  code: "input-too-large",
  message: `The line has more than ${MAX_LINE_SEPARATORS.toLocaleString("en")} separators.`,
};
const OPEN_QUOTE: Failure = {
  code: "invalid-row",
  message: 'A quote opens a cell and does not close it. Close it, and write a quote inside a cell as "".',
};
/** Longer lines are machine-made, and are not searched for spaces before quotes. */
const MAX_TYPED_LINE = 16_384;

export interface CsvRecord {
  /** Its first line. */
  line: Line;
  cells: string[];
  failure?: Failure;
}

type Quoting = "closed" | "open" | "broken";

/**
 * Gathers lines into records. papaparse sees one line at a time, so that a stray quote fails its own row
 * instead of swallowing the rest of the file.
 */
export class CsvSplitter {
  readonly #separator: string;
  readonly #parser: Papa.Parser;
  readonly #spacedQuote: RegExp;
  /** The lines of a record whose quoted cell has not ended yet. */
  #open: Line[] = [];
  #openLength = 0;
  #lastWidth = 0;

  constructor(separator: string) {
    this.#separator = separator;
    this.#parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
    const escaped = separator.replace(/[^\w\s]/g, "\\$&");
    this.#spacedQuote = new RegExp(`(^|${escaped}) *("(?:[^"]|"")*"?)`, "g");
  }

  /** The records that this line completes. */
  *push(line: Line): Generator<CsvRecord> {
    if (this.#open.length > 0) {
      const quoting = this.#continuation(line.text);
      if (quoting === "broken") {
        yield* this.flush();
      } else {
        this.#open.push(line);
        if (quoting === "open") return;
        const lines = this.#open.splice(0);
        yield this.#record(lines[0]!, this.#parse(lines.map(({ text }) => text).join("\n")).cells);
        return;
      }
    }
    yield* this.#begin(line, true);
  }

  /** Gives up on an open quote: each line gathered for it is a row of its own. */
  *flush(): Generator<CsvRecord> {
    for (const line of this.#open.splice(0)) yield* this.#begin(line, false);
  }

  *#begin(line: Line, mayContinue: boolean): Generator<CsvRecord> {
    if (line.text === undefined || this.#isTooWide(line.text)) {
      yield { line, cells: [], failure: line.text === undefined ? TOO_LONG : TOO_WIDE };
      return;
    }
    const isSpaced = line.text.length < MAX_TYPED_LINE && line.text.includes(' "');
    const text = isSpaced ? line.text.replace(this.#spacedQuote, "$1$2") : line.text;
    const { cells, quoting } = this.#parse(text);
    if (quoting === "closed") {
      yield this.#record(line, cells);
    } else if (quoting === "open" && mayContinue) {
      this.#open.push({ ...line, text });
      this.#openLength = text.length;
    } else {
      // Tab-separated files often quote nothing, and a text may begin with a quotation.
      const plain = line.text.split(this.#separator);
      const isUnquoted = (quoting === "broken" || this.#separator === "\t") && plain.length === this.#lastWidth;
      yield isUnquoted ? { line, cells: plain } : { line, cells: plain, failure: OPEN_QUOTE };
    }
  }

  #continuation(text: string | undefined): Quoting {
    // A line costs memory beyond its characters.
    this.#openLength += (text?.length ?? 0) + 32;
    if (text === undefined || this.#openLength > MAX_ROW_LENGTH || this.#isTooWide(text)) return "broken";
    return hasLoneQuote(text) ? this.#parse(`"${text}`).quoting : "open";
  }

  #isTooWide(text: string): boolean {
    if (text.length <= MAX_LINE_SEPARATORS) return false;
    return text.split(this.#separator, MAX_LINE_SEPARATORS + 2).length > MAX_LINE_SEPARATORS + 1;
  }

  #parse(text: string): { cells: string[]; quoting: Quoting } {
    if (!text.includes('"')) return { cells: text.split(this.#separator), quoting: "closed" };
    const { data, errors }: Papa.ParseResult<string[]> = this.#parser.parse(`${text}\n`, 0, false);
    const isBroken = errors.some((error) => error.code === "InvalidQuotes");
    return { cells: data[0] ?? [], quoting: isBroken ? "broken" : errors.length > 0 ? "open" : "closed" };
  }

  #record(line: Line, cells: string[]): CsvRecord {
    if (cells.length > 1 || cells[0] !== "") this.#lastWidth = cells.length;
    return { line, cells };
  }
}

/** Most lines of a page inside a cell have only doubled quotes, which cannot end the cell. */
function hasLoneQuote(text: string): boolean {
  for (let quote = text.indexOf('"'); quote >= 0; quote = text.indexOf('"', quote + 2)) {
    if (text[quote + 1] !== '"') return true;
  }
  return false;
}
