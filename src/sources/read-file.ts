import { realpathSync } from "node:fs";
import { messageOf, UsageError, WebtaxonError } from "../core/errors.js";
import { parseAddress } from "../core/page/address.js";
import type { InputRow } from "../core/row.js";
import { detectFormat } from "./detect-format.js";
import type { FileEntry } from "./entry.js";
import { failedItem } from "./failed-item.js";
import { pageColumn } from "./kept-columns.js";
import { type FormatReader, type OpenFile, openFile } from "./open-file.js";
import type { InputFormat, Item, SourceOptions } from "./source.js";

/** A format's code and library load when it is first met. */
const READERS: Record<InputFormat, () => Promise<FormatReader>> = {
  html: async () => (await import("./single-page.js")).readHtmlFile,
  mhtml: async () => (await import("./mhtml.js")).readMhtml,
  text: async () => (await import("./single-page.js")).readTextFile,
  urls: async () => (await import("./url-list.js")).readUrlList,
  bookmarks: async () => (await import("./url-list.js")).readBookmarks,
  adblock: async () => (await import("./url-list.js")).readAdblockList,
  csv: async () => (await import("./csv.js")).readCsv,
  xlsx: async () => (await import("./xlsx.js")).readXlsx,
  jsonl: async () => (await import("./json.js")).readJsonLines,
  json: async () => (await import("./json.js")).readJson,
  parquet: async () => (await import("./parquet.js")).readParquet,
  warc: async () => (await import("./warc.js")).readWarc,
};

/** The items of one file. What stops it from being read is its last item, unless the user can mend it with a flag. */
export async function* readFile(
  entry: FileEntry,
  options: SourceOptions,
  onProgress: (storedBytes: number) => void,
): AsyncGenerator<Item> {
  let file: OpenFile | undefined;
  try {
    file = await openFile(entry, options);
    const read = await READERS[await detectFormat(file)]();
    const originOf = originsOf(entry);
    for await (const item of read(file)) {
      const { id, url } = item.row;
      if (id !== undefined && !item.failure && !(url && parseAddress(url))) item.origin = originOf(item.row);
      if (options.keepTypes) item.columns ??= pageColumn(item);
      onProgress(file.storedDone);
      yield item;
    }
  } catch (error) {
    // One stray table must not stop the run over a folder.
    if (error instanceof UsageError && !entry.found) throw error;
    yield fileFailure(entry.name, error);
  } finally {
    await file?.close();
  }
}

/** A file on disk is known by its path. An upload's name may be anyone's, and a pipe has none, so content tells. */
function originsOf({ name, path, bytes, size }: FileEntry): (row: InputRow) => string {
  const marked = (label: string, ...contents: (string | Uint8Array)[]): string => {
    // Not imported, since it slows the start of the many runs that need none.
    const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
    for (const content of contents) hash.update(content).update("\0");
    return `${label} ${hash.digest("hex").slice(0, 12)}`;
  };
  if (size === undefined) return ({ html = "", title = "", text = "" }) => marked("pipe", html, title, text);
  let origin: string | undefined;
  return () => (origin ??= bytes ? marked(name, bytes) : realpathSync(path!));
}

function fileFailure(name: string, error: unknown): Item {
  const row = { id: name };
  if (error instanceof UsageError) return { row, failure: { code: error.code, message: error.message } };
  if (error instanceof WebtaxonError) return failedItem(name, error.code, error.message, row);
  const code = error instanceof Error && "syscall" in error ? "unreadable-input" : "damaged-input";
  return failedItem(name, code, `The file cannot be read (${messageOf(error)}).`, row);
}
