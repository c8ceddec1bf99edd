import { brotliDecompressSync, gunzipSync } from "node:zlib";
import {
  type AsyncBuffer,
  type ColumnMetaData,
  type Compressors,
  type FileMetaData,
  parquetReadObjects,
  type RowGroup,
  type SchemaElement,
  snappyUncompress,
} from "hyparquet";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { convert, DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { getSchemaPath, isFlatColumn } from "hyparquet/src/schema.js";
import { compressors } from "hyparquet-compressors";
import { WebtaxonError } from "../core/errors.js";
import { asBuffer } from "../core/platform.js";
import { MAX_PARQUET_HELD_BYTES, megabytes } from "./limits.js";
import { asStored, isText } from "./parquet-types.js";
import { unzstd } from "./zstd.js";

/** Past this, a page is not unpacked in WebAssembly, whose memory would keep a second copy for good. */
const LARGE_PAGE_BYTES = 16 * 1024 * 1024;

/** Faster than the library's own codecs, which are plain JavaScript. */
const CODECS: Compressors = {
  ...compressors,
  GZIP: (bytes, length) => gunzipSync(bytes, { maxOutputLength: length || 1 }),
  BROTLI: (bytes, length) => brotliDecompressSync(bytes, { maxOutputLength: length || 1 }),
  SNAPPY: (bytes, length) => {
    if (length <= LARGE_PAGE_BYTES) return compressors.SNAPPY!(bytes, length);
    const page = new Uint8Array(length);
    snappyUncompress(bytes, page);
    return page;
  },
  // The library fails on an empty page, such as the dictionary of a column of nulls.
  LZ4_RAW: (bytes, length) => (length === 0 ? new Uint8Array() : compressors.LZ4_RAW!(bytes, length)),
  ZSTD: (bytes, length) => unzstd(bytes, length) ?? new Uint8Array(),
};
/** An INT96 is always read as a time. Its copy holds microseconds. */
const STORED_PARSERS = { ...DEFAULT_PARSERS, timestampFromNanoseconds: (nanos: bigint): bigint => nanos / 1000n };
/** A page's header may hold its least and greatest value, of any length. */
const HEADER_BYTES = [16 * 1024, 32 * 1024 * 1024];
/** The memory of a value beyond its bytes: an object of its own, or a reference to a dictionary's. */
const VALUE_BYTES = { own: 120, shared: 24 };

type Values = ArrayLike<unknown>;

/** A run of a column's values, and how to make a cell of each. */
interface Batch {
  values: Values;
  cellOf: (value: unknown) => unknown;
}

/** Reads the rows of one row group, holding a page of each column at a time. hyparquet alone holds the whole group. */
export class GroupReader {
  readonly #source: AsyncBuffer;
  readonly #metadata: FileMetaData;
  readonly #group: RowGroup;
  readonly #isStored: boolean;
  readonly #parsers: typeof DEFAULT_PARSERS;
  /** The memory that each page and dictionary in hand takes. */
  readonly #held = new Map<string, number>();

  /** `isStored` asks for values as they are stored, to be copied to another Parquet file. */
  constructor(source: AsyncBuffer, metadata: FileMetaData, group: RowGroup, isStored = false) {
    this.#isStored = isStored;
    this.#parsers = isStored ? STORED_PARSERS : DEFAULT_PARSERS;
    this.#source = source;
    this.#metadata = {
      ...metadata,
      schema: metadata.schema.map(isStored ? asStored : readable),
      num_rows: group.num_rows,
      row_groups: [group],
    };
    this.#group = group;
  }

  /** A cell for each name; an undefined name stands for a column that is not read. */
  async *rows(names: readonly (string | undefined)[]): AsyncGenerator<unknown[]> {
    const cursors = names.flatMap((name, column) =>
      name === undefined ? [] : { column, batches: this.#batches(name), batch: undefined as Batch | undefined, at: 0 },
    );
    for (let left = Number(this.#group.num_rows); left > 0; left--) {
      const cells: unknown[] = [];
      for (const cursor of cursors) {
        while (cursor.at >= (cursor.batch?.values.length ?? 0)) {
          // The generator still refers to the batch, and would keep its page while it unpacks the next.
          if (cursor.batch) cursor.batch.values = [];
          cursor.at = 0;
          cursor.batch = (await cursor.batches.next()).value ?? undefined;
          if (!cursor.batch) throw new Error("a column ends early");
        }
        cells[cursor.column] = cursor.batch!.cellOf(cursor.batch!.values[cursor.at++]);
      }
      yield cells;
    }
  }

  async *#batches(name: string): AsyncGenerator<Batch, void> {
    const chunks = this.#group.columns.flatMap(({ meta_data: chunk }) =>
      chunk?.path_in_schema[0] === name ? chunk : [],
    );
    const schemaPath = getSchemaPath(this.#metadata.schema, [name]);
    if (chunks[0] && isFlatColumn(schemaPath)) return yield* this.#pages(chunks[0], schemaPath);
    // The rows of a list or a structure lie across pages, so it is read whole. Its text takes up to twice its bytes.
    const sizeOf = (chunk: ColumnMetaData): number =>
      3 * Number(chunk.total_uncompressed_size) + Number(chunk.num_values) * VALUE_BYTES.own;
    this.#hold(
      name,
      name,
      chunks.reduce((size, chunk) => size + sizeOf(chunk), 0),
    );
    const settings = {
      file: this.#source,
      metadata: this.#metadata,
      compressors: CODECS,
      parsers: this.#parsers,
      utf8: false,
      columns: [name],
    };
    yield { values: await parquetReadObjects(settings), cellOf: (row) => (row as Record<string, unknown>)[name] };
  }

  async *#pages(chunk: ColumnMetaData, schemaPath: ReturnType<typeof getSchemaPath>): AsyncGenerator<Batch, void> {
    const { element } = schemaPath.at(-1)!;
    const { name } = element;
    const holdsText = isText(element);
    // Text stays bytes until its row's turn. So does a binary column after that, for the page reader to decode.
    const plain = holdsText ? { name, type: element.type, repetition_type: element.repetition_type } : element;
    const settings = { pathInSchema: [name], parsers: this.#parsers, compressors: CODECS, utf8: false };
    const decoder = { ...chunk, ...settings, element: plain, schemaPath };
    const cellOf = (value: unknown): unknown => {
      if (!(value instanceof Uint8Array)) return value;
      if (element.type === "FIXED_LEN_BYTE_ARRAY" && !this.#isStored) return asBuffer(value).toString("hex");
      // A copy, so that a row in flight does not keep its whole page.
      return holdsText ? asBuffer(value).toString() : new Uint8Array(value);
    };

    let offset = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
    const end = Math.min(offset + Number(chunk.total_compressed_size), this.#source.byteLength);
    let dictionary: ReturnType<typeof convert> | undefined;
    while (offset < end) {
      const { header, start } = await this.#headerAt(offset, end);
      const { num_values: count = 0, encoding = "" } =
        header.data_page_header ?? header.data_page_header_v2 ?? header.dictionary_page_header ?? {};
      const isDictionary = header.type === "DICTIONARY_PAGE";
      const isShared = !isDictionary && encoding.endsWith("_DICTIONARY");
      if (!isShared) {
        // A writer that has given its dictionary up does not return to it.
        dictionary = undefined;
        this.#held.delete(`${name} dictionary`);
      }
      const size = Math.max(header.uncompressed_page_size, header.compressed_page_size);
      const cost = size + count * (isShared ? VALUE_BYTES.shared : VALUE_BYTES.own);
      this.#hold(isDictionary ? `${name} dictionary` : name, name, cost);
      offset = start + header.compressed_page_size;
      if (offset < start || offset > end || (isShared && !dictionary)) throw new Error("a page is out of place");
      const valuesOf = (page: ArrayBuffer): NonNullable<typeof dictionary> =>
        readPage({ view: new DataView(page), offset: 0 }, header, decoder, dictionary, 0).data ?? [];
      if (isDictionary) dictionary = convert(valuesOf(await this.#source.slice(start, offset)), decoder);
      else yield { values: valuesOf(await this.#source.slice(start, offset)), cellOf };
    }
  }

  async #headerAt(offset: number, end: number): Promise<{ header: ReturnType<typeof parquetHeader>; start: number }> {
    for (const length of HEADER_BYTES) {
      const view = new DataView(await this.#source.slice(offset, Math.min(offset + length, end)));
      const reader = { view, offset: 0 };
      try {
        const header = parquetHeader(reader);
        if (header.type && reader.offset < view.byteLength) return { header, start: offset + reader.offset };
      } catch {
        // Longer than what was read, or damaged.
      }
    }
    throw new Error("a page has no header");
  }

  #hold(key: string, column: string, bytes: number): void {
    this.#held.set(key, bytes);
    const total = [...this.#held.values()].reduce((sum, one) => sum + one, 0);
    if (total <= MAX_PARQUET_HELD_BYTES) return;
    const need = `The column "${column}" is stored in pieces that need ${megabytes(total)} at once`;
    throw new WebtaxonError("input-too-large", `${need}, and the limit is ${megabytes(MAX_PARQUET_HELD_BYTES)}.`, {
      remedy: "Write the file with a smaller row_group_size.",
    });
  }
}

/** hyparquet throws at these two types, whose plain bytes will do. */
function readable(element: SchemaElement): SchemaElement {
  const isOdd = element.converted_type === "INTERVAL" || element.converted_type === "BSON";
  return isOdd ? { ...element, converted_type: undefined, logical_type: undefined } : element;
}
