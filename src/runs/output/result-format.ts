import type { Result, Topic } from "../../core/result.js";
import type { Item } from "../../sources/source.js";
import { resultAsText } from "./text-format.js";

export const OUTPUT_FORMATS = ["text", "jsonl", "csv"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** These have no record that could be read back alone, so a file of one is written whole. Each is its file's ending. */
export const PACKED_FORMATS = ["jsonl.gz", "jsonl.zst", "parquet", "xlsx"] as const;
export type RunFormat = OutputFormat | (typeof PACKED_FORMATS)[number];

export function isPacked(format: RunFormat): boolean {
  return PACKED_FORMATS.some((packed) => packed === format);
}

/** What a summary and a resumed run need to know of a row. */
export interface Digest {
  status: string;
  topic: string | undefined;
  errorCode: string | undefined;
}

export interface ResultFormat {
  /** Written once, before the first row. */
  header: string;
  /** Whether a record may hold line feeds between quotes. */
  quoted: boolean;
  render(result: Result, columns?: Item["columns"]): string;
  /**
   * Reads a record back; undefined if it is none, or not that of the row given. A format without it cannot be resumed.
   */
  read?: (record: string, of?: Pick<Result, "id" | "url">) => Digest | undefined;
}

export interface OutputRow {
  result: Result;
  columns?: Item["columns"];
}

/** Turns rows into the pieces of one file, holding a bounded number of them. */
export type Encoder = (rows: AsyncIterable<OutputRow>) => AsyncIterable<Uint8Array | string>;

/** Undefined where there are only runners-up. */
export function bestTopic({ topics: [first] }: Pick<Result, "topics">): Topic | undefined {
  return first?.runnerUp ? undefined : first;
}

export function digestOf({ status, topics, error }: Result): Digest {
  return { status, topic: bestTopic({ topics })?.id, errorCode: error?.code };
}

export function textFormat(colour: boolean): ResultFormat {
  return { header: "", quoted: false, render: (result) => resultAsText(result, colour) };
}

/** JSON leaves these raw, but a terminal obeys the first range and some readers end a line at the rest. */
const UNSAFE_IN_JSON = /[\u007f-\u009f\u2028\u2029]/g;

export function safeJson(json: string): string {
  return json.replace(UNSAFE_IN_JSON, unicodeEscape);
}

export function jsonLine(value: object): string {
  return `${safeJson(JSON.stringify(value))}\n`;
}

export const jsonLinesFormat: ResultFormat = {
  header: "",
  quoted: false,
  render: jsonLine,
  read(record, of) {
    try {
      const result = JSON.parse(record) as Result;
      return !of || (result.id === of.id && result.url === of.url) ? digestOf(result) : undefined;
    } catch {
      return undefined;
    }
  },
};

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** How the first result begins, in JSON Lines, CSV and text. */
const RESULTS_START = [
  /^\{(?=[^\n]*"status":"[a-z-]+")(?=[^\n]*"topics":\[)[^\n]*"warnings":\[[^\n\]]*\],"model":"/,
  /^\ufeff?id,url,status,topic,score,other_topics,kind,language,title,final_url,error,/,
  /^[^\n]+\n {2}(?: {0,2}<?\d+% {2}\S[^\n]* {2}\S|unsure: no topic|(?:empty|needs-rendering|blocked|parked|error-page|failed)(?:\n|: [^\n]*\([a-z\d-]+\)\n))/,
];

/** Whether a file that begins so holds results, in any format. */
export function holdsResults(start: string): boolean {
  return RESULTS_START.some((pattern) => pattern.test(start));
}
