import { unsupportedFormat } from "./failed-item.js";
import type { OpenFile } from "./open-file.js";
import type { InputFormat } from "./source.js";

/** `text` stands for any plain text here: its content tells a document from a list or a table. */
const EXTENSIONS: readonly [InputFormat, RegExp][] = [
  ["html", /\.[sx]?html?$/],
  ["mhtml", /\.mht(?:ml)?$/],
  ["csv", /\.(?:csv|tsv|tab)$/],
  ["xlsx", /\.xls[xm]$/],
  ["jsonl", /\.(?:jsonl|ndjson)$/],
  ["json", /\.json$/],
  ["parquet", /\.parquet$/],
  ["warc", /\.(?:warc|wet)$/],
  ["urls", /\.urls$/],
  ["text", /\.(?:txt|text|list)$/],
];

/** By their first bytes, as Latin-1: what it is, and the remedy. */
const UNSUPPORTED: readonly [string, string, string][] = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file", "Save it as .xlsx or CSV."],
  ["filedesc://", "an ARC archive", "Convert it to WARC: warcio recompress FILE out.warc.gz"],
  ["\xfd7zXZ", "compressed with xz", "Pipe it in: xz -dc FILE | webtaxon classify -"],
  ["BZh91AY", "compressed with bzip2", "Pipe it in: bzip2 -dc FILE | webtaxon classify -"],
  ["7z\xbc\xaf", "a 7-Zip archive", "Unpack it and name the folder."],
  ["%PDF-", "a PDF", "Save its text as a .txt file."],
];

/** Mail headers, up to the one that announces a page with its parts. */
const MHTML_START = /^(?:\xef\xbb\xbf)?(?:(?:[\w-]+:|[ \t])[^\n]*\n){0,100}content-type:\s*multipart\/related/i;

export function formatOfName(name: string): InputFormat | undefined {
  const plain = name.toLowerCase().replace(/\.(?:gz|zstd?)$/, "");
  return EXTENSIONS.find(([, extension]) => extension.test(plain))?.[0];
}

/** Whether a file, by its name, holds many pages and needs no fetching. */
export function isArchive(path: string): boolean {
  const format = formatOfName(path);
  return format === "warc" || format === "parquet";
}

/** A signature decides, then the extension, then the look of the text. */
export async function detectFormat({ head, entry, options }: OpenFile): Promise<InputFormat> {
  if (options.inputFormat) return options.inputFormat;
  const start = head.toString("latin1", 0, 512);
  const named = formatOfName(entry.name);
  if (/^WARC\/\d/.test(start)) return "warc";
  if (start.startsWith("PAR1\x15")) return "parquet";
  if (start.startsWith("PK\x03\x04")) return "xlsx";
  if (/^(?:\xef\xbb\xbf)?\s*<!doctype netscape-bookmark/i.test(start)) return "bookmarks";
  if (MHTML_START.test(head.toString("latin1"))) return "mhtml";
  const unsupported = UNSUPPORTED.find(([signature]) => start.startsWith(signature));
  if (unsupported) throw unsupportedFormat(unsupported[1], unsupported[2]);
  if (start.startsWith("ustar", 257)) throw unsupportedFormat("a tar archive", "Unpack it and name the folder.");
  // Many exporters write one list of rows, whatever the file is called.
  if (named === "jsonl" && /^\s*\[\s*\{/.test(start)) return "json";
  if (named && named !== "text" && named !== "json") return named;
  const { detectTextFormat } = await import("./detect-text-format.js");
  return detectTextFormat(head, named, options);
}
