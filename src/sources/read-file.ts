import { messageOf, UsageError, WebtaxonError } from "../errors.js";
import { detectFormat } from "./detect-format.js";
import type { FileEntry } from "./entry.js";
import { failedItem } from "./failed-item.js";
import { type FormatReader, type OpenFile, openFile } from "./open-file.js";
import type { InputFormat, SourceItem, SourceOptions } from "./source.js";

/** A format's code and library load when it is first met. */
const READERS: Record<InputFormat, () => Promise<FormatReader>> = {
  html: async () => (await import("./single-page.js")).readHtmlFile,
  text: async () => (await import("./single-page.js")).readTextFile,
  urls: async () => (await import("./url-list.js")).readUrlList,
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
): AsyncGenerator<SourceItem> {
  let file: OpenFile | undefined;
  try {
    file = await openFile(entry, options);
    const read = await READERS[await detectFormat(file)]();
    for await (const item of read(file)) {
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

function fileFailure(name: string, error: unknown): SourceItem {
  const row = { id: name };
  if (error instanceof UsageError) return { row, failure: { code: error.code, message: error.message } };
  if (error instanceof WebtaxonError) return failedItem(name, error.code, error.message, row);
  const code = error instanceof Error && "syscall" in error ? "unreadable-input" : "damaged-input";
  return failedItem(name, code, `The file cannot be read (${messageOf(error)}).`, row);
}
