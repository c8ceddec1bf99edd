import { open } from "node:fs/promises";
import {
  type AsyncBuffer,
  type FileMetaData,
  parquetMetadataAsync,
  parquetSchema,
  type RowGroup,
  type SchemaElement,
} from "hyparquet";
import { messageOf, WebtaxonError } from "../core/errors.js";
import { cellText } from "./cell.js";
import { failedItem } from "./failed-item.js";
import { findColumns } from "./find-columns.js";
import { jsonText, withoutPasswords } from "./kept-columns.js";
import { SAMPLE_ROWS } from "./limits.js";
import { type OpenFile, readWhole } from "./open-file.js";
import { GroupReader } from "./parquet-columns.js";
import { isConverted, schemaOfCopy } from "./parquet-types.js";
import { announce, type Layout, rowItem } from "./row-item.js";
import type { Item } from "./source.js";
import { zstdReady } from "./zstd.js";

/** Reads only the columns in use. */
export async function* readParquet(file: OpenFile): AsyncGenerator<Item> {
  await zstdReady;
  const source = await randomAccess(file);
  const metadata = await parquetMetadataAsync(source);
  const groups = metadata.row_groups.filter((group) => group.num_rows > 0);
  if (groups.length === 0) return;
  const layout = await layoutOf(source, metadata, groups, file);
  announce(layout, file);
  const isUsed = (column: number): boolean =>
    file.options.keepColumns || Object.values(layout.columns).includes(column);
  const used = layout.names.map((name, column) => (isUsed(column) ? name : undefined));
  const copies = file.options.keepTypes ? copiesOf(metadata) : undefined;
  const converted = copies?.map(({ isReadAgain }, column) => (isReadAgain ? layout.names[column] : undefined));

  let number = 0;
  for (const group of groups) {
    const last = number + Number(group.num_rows);
    const stored = converted && new GroupReader(source, metadata, group, true).rows(converted);
    try {
      for await (const cells of new GroupReader(source, metadata, group).rows(used)) {
        file.storedDone = ((file.entry.size ?? 0) * ++number) / Number(metadata.num_rows);
        const item = rowItem(cells, layout, `${file.entry.name}, row ${number}`, file);
        if (stored) addStored(item, copies!, cells, (await stored.next()).value);
        yield item;
      }
    } catch (error) {
      const place = `${file.entry.name}, rows ${number + 1} to ${last}`;
      number = last;
      yield error instanceof WebtaxonError
        ? failedItem(place, error.code, error.message)
        : failedItem(place, "damaged-input", `The row group cannot be read (${messageOf(error)}).`);
    }
  }
}

/** How a column goes into another Parquet file. Without a schema it goes as JSON. */
interface Copy {
  schema: SchemaElement[] | undefined;
  isReadAgain: boolean;
}

const AS_JSON: SchemaElement[] = [
  { name: "", type: "BYTE_ARRAY", converted_type: "JSON", logical_type: { type: "JSON" } },
];

function copiesOf(metadata: FileMetaData): Copy[] {
  return parquetSchema(metadata).children.map((tree) => {
    const schema = schemaOfCopy(tree);
    return { schema, isReadAgain: schema !== undefined && isConverted(tree) };
  });
}

function addStored({ columns = [] }: Item, copies: readonly Copy[], cells: unknown[], stored: unknown[]): void {
  for (const [at, [, kept, about]] of columns.entries()) {
    const { schema, isReadAgain } = copies[at]!;
    const value = isReadAgain ? withoutPasswords(stored[at]) : cells[at] instanceof Uint8Array ? cells[at] : kept;
    about!.parquet = schema ? { schema, value } : { schema: AS_JSON, value: value && Buffer.from(jsonText(value)) };
  }
}

/** Each column is sampled alone: one that cannot be read matters only if it is used, and is then reported in its place. */
async function layoutOf(
  source: AsyncBuffer,
  metadata: FileMetaData,
  groups: RowGroup[],
  file: OpenFile,
): Promise<Layout> {
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  const sample: string[][] = [];
  let tooLarge: WebtaxonError | undefined;
  for (const [column, name] of names.entries()) {
    const take = async (group: RowGroup): Promise<void> => {
      let row = 0;
      for await (const [cell] of new GroupReader(source, metadata, group).rows([name])) {
        sample[row] ??= [];
        // Through bytes, since a slice of a string keeps the whole alive.
        sample[row]![column] = Buffer.from(cellText(cell).slice(0, 4096)).toString();
        if (++row === SAMPLE_ROWS) return;
      }
    };
    await take(groups[0]!)
      .catch(() => take(groups.at(-1)!))
      .catch((error) => {
        if (error instanceof WebtaxonError) tooLarge = error;
      });
  }
  const columns = findColumns(names, sample, file, { isTyped: false });
  // So large a column may well hold the pages, and then they must not be fetched.
  if (tooLarge && (columns.html ?? columns.text ?? file.options.urlColumn) === undefined) throw tooLarge;
  return { names, columns };
}

async function randomAccess(file: OpenFile): Promise<AsyncBuffer> {
  const { path, size } = file.entry;
  if (path !== undefined && size !== undefined && !file.compressed) return fileInParts(path, size);
  const bytes = await readWhole(file, "Save it unpacked and name it, so that it can be read in parts.");
  return { byteLength: bytes.length, slice: (start, end) => new Uint8Array(bytes.subarray(start, end)).buffer };
}

/** hyparquet's own reader holds each part three times over. */
function fileInParts(path: string, size: number): AsyncBuffer {
  return {
    byteLength: size,
    async slice(start, end = size): Promise<ArrayBuffer> {
      const bytes = new Uint8Array(Math.min(end, size) - start);
      const handle = await open(path);
      await handle.read(bytes, 0, bytes.length, start).finally(() => handle.close());
      return bytes.buffer;
    },
  };
}
