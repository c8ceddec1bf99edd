import { brotliDecompressSync, gunzipSync } from "node:zlib";
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type Compressors,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type RowGroup,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { messageOf, WebtaxonError } from "../errors.js";
import { cellText } from "./cell.js";
import { failedItem } from "./failed-item.js";
import { findColumns } from "./find-columns.js";
import { MAX_ROW_GROUP_BYTES, megabytes, SAMPLE_ROWS } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { readWhole } from "./read-whole.js";
import { rowItem } from "./row-item.js";
import type { SourceItem } from "./source.js";

/** Node's own codecs are faster than the library's, which are written for browsers. */
const CODECS: Compressors = {
  ...compressors,
  GZIP: (bytes, length) => gunzipSync(bytes, { maxOutputLength: length || 1 }),
  BROTLI: (bytes, length) => brotliDecompressSync(bytes, { maxOutputLength: length || 1 }),
};

/** Holds one row group at a time, and of it only the columns in use. */
export async function* readParquet(file: OpenFile): AsyncGenerator<SourceItem> {
  const source = await randomAccess(file);
  const metadata = await parquetMetadataAsync(source);
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  const groups = metadata.row_groups.filter((group) => group.num_rows > 0);
  if (groups.length === 0) return;

  async function rowsOf(group: RowGroup, columns: string[], rowEnd?: number): Promise<unknown[][]> {
    checkSize(group, columns);
    const alone = { ...metadata, num_rows: group.num_rows, row_groups: [group] };
    // Without `utf8`, a binary column stays bytes, for the page reader to decode.
    const settings = { file: source, metadata: alone, compressors: CODECS, utf8: false, columns, rowEnd };
    return (await parquetReadObjects(settings)).map((row) => names.map((name) => row[name]));
  }

  const firstRows = async (group: RowGroup): Promise<string[][]> => {
    const rows = await rowsOf(group, names, Math.min(SAMPLE_ROWS, Number(group.num_rows)));
    return rows.map((row) => row.map((cell) => cellText(cell).slice(0, 4096)));
  };
  // A damaged first group is reported below, in its place.
  const sample = await firstRows(groups[0]!).catch(() => firstRows(groups.at(-1)!));
  const layout = { names, columns: findColumns(names, sample, file) };
  const used = names.filter((_, column) => file.options.keepColumns || Object.values(layout.columns).includes(column));

  let number = 0;
  for (const group of groups) {
    let rows: unknown[][];
    try {
      rows = await rowsOf(group, used);
    } catch (error) {
      const place = `${file.entry.name}, rows ${number + 1} to ${number + Number(group.num_rows)}`;
      number += Number(group.num_rows);
      yield error instanceof WebtaxonError
        ? failedItem(place, error.code, error.message)
        : failedItem(place, "damaged-input", `The row group cannot be read (${messageOf(error)}).`);
      continue;
    }
    // Popping lets each page go as soon as it is done with.
    rows.reverse();
    for (let cells = rows.pop(); cells; cells = rows.pop()) {
      file.storedDone = ((file.entry.size ?? 0) * ++number) / Number(metadata.num_rows);
      yield rowItem(cells, layout, `${file.entry.name}, row ${number}`, file);
    }
  }
}

async function randomAccess(file: OpenFile): Promise<AsyncBuffer> {
  const { path, size } = file.entry;
  if (path !== undefined && size !== undefined && !file.gzipped) return asyncBufferFromFile(path);
  const bytes = await readWhole(file, "Save it unpacked and name it, so that it can be read in parts.");
  return { byteLength: bytes.length, slice: (start, end) => new Uint8Array(bytes.subarray(start, end)).buffer };
}

function checkSize(group: RowGroup, columns: string[]): void {
  let size = 0;
  for (const { meta_data: chunk } of group.columns) {
    if (chunk && columns.includes(chunk.path_in_schema[0]!)) size += Number(chunk.total_uncompressed_size);
  }
  if (size <= MAX_ROW_GROUP_BYTES) return;
  const problem = `A row group unpacks to ${megabytes(size)}, and the limit is ${megabytes(MAX_ROW_GROUP_BYTES)}.`;
  throw new WebtaxonError("input-too-large", problem, { remedy: "Write the file with a smaller row_group_size." });
}
