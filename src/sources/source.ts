import type { SchemaElement } from "hyparquet";
import { choiceOption, countOption, FUNCTION, type SpecsOf, SWITCH, TEXT, TEXT_LIST } from "../core/options.js";
import type { Layout } from "../core/page/layout.js";
import type { Failure } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import type { SheetCell } from "./workbook/sheet-cell.js";

/** A file that is not on disk, such as an upload. Its name is only a name: it is never opened. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** A URL, a bare domain, the path of a file or folder, `-` for standard input, or a file's bytes. */
export type Input = string | NamedBytes;

/** `urls` is a list with one address a line; `csv` takes any common separator; `warc` covers WET. */
export const INPUT_FORMATS = [
  "html",
  "mhtml",
  "text",
  "urls",
  "bookmarks",
  "adblock",
  "csv",
  "xlsx",
  "jsonl",
  "json",
  "parquet",
  "warc",
] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** A column is given by its name, or by its number from 1. */
export interface SourceOptions {
  inputFormat?: InputFormat;
  urlColumn?: string;
  htmlColumn?: string;
  textColumn?: string;
  titleColumn?: string;
  idColumn?: string;
  labelColumn?: string;
  /** What parts several labels in one cell; `;` and `|` by default. */
  labelSeparator?: string;
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
  /** Of text files without a byte-order mark; UTF-8 by default. HTML names its own. */
  encoding?: string;
  /** Fill `row.labels`, from a label column or from the folders above a file. A table without labels is an error. */
  labelled?: boolean;
  /** With `labelled`: a table may lack labels. */
  labelsOptional?: boolean;
  /** Fill `Item.columns`. */
  keepColumns?: boolean;
  /** With `keepColumns`: keep every column, the page's too, and each value as the type that it has. */
  keepTypes?: boolean;
  /** The size at which a page is cut. */
  maxBytes?: number;
  /** Fail the rows that have only an address, so that nothing is fetched. */
  offline?: boolean;
  /** Is told which columns of a table, or fields of JSON, are read: once for each different answer. */
  onColumns?: (description: string, file: string) => void;
  /** Is told what a spreadsheet or a CSV file holds as that becomes known, even if it is then refused. */
  onTable?: (facts: TableFacts) => void;
  /** Files to pass over in folders, such as the run's own output. */
  skipPaths?: readonly string[];
}

export interface TableFacts {
  sheets?: string[];
  /** The one that is read. */
  sheet?: string;
  separator?: string;
  names?: readonly string[];
  /** The first rows under the header. */
  rows?: string[][];
}

const NAME_OR_NUMBER = {
  ...TEXT,
  read: (given: unknown) => TEXT.read(Number.isInteger(given) ? String(given) : given),
};

export const SOURCE_OPTIONS: SpecsOf<SourceOptions> = {
  inputFormat: choiceOption(INPUT_FORMATS, ""),
  urlColumn: NAME_OR_NUMBER,
  htmlColumn: NAME_OR_NUMBER,
  textColumn: NAME_OR_NUMBER,
  titleColumn: NAME_OR_NUMBER,
  idColumn: NAME_OR_NUMBER,
  labelColumn: NAME_OR_NUMBER,
  labelSeparator: TEXT,
  sheet: NAME_OR_NUMBER,
  encoding: TEXT,
  labelled: SWITCH,
  labelsOptional: SWITCH,
  keepColumns: SWITCH,
  keepTypes: SWITCH,
  maxBytes: countOption(1),
  offline: SWITCH,
  onColumns: FUNCTION,
  onTable: FUNCTION,
  skipPaths: TEXT_LIST,
};

/** One input row, or one failure to read it. Plain data: it can be posted to a thread. */
export interface Item {
  /** With a `failure`, only what identifies the row: it must not be fetched or classified. */
  row: InputRow;
  /** Its message begins with the file and the line, row or record. */
  failure?: Failure;
  /** Of a row without an address: what it came from, so that its id is not taken for the same id in another file. */
  origin?: string;
  contentType?: string;
  httpStatus?: number;
  /** The page was cut, here or by the crawler that archived it. */
  truncated?: true;
  /** Added by rendering. */
  layout?: Layout;
  /** The table's columns in order. Without `keepTypes`, not those read as id, URL or HTML. */
  columns?: KeptColumn[];
}

/** A cell that is carried from the input to the output. Without `keepTypes` it is a name and a string. */
export type KeptColumn = [name: string, value: unknown, about?: ColumnFacts];

interface ColumnFacts {
  role?: "html" | "text" | "url" | "id";
  /** Its links were read as the addresses, so its own text is in no result. */
  isLinked?: true;
  /** Of a page that is no row of a table. */
  isAlone?: true;
  /** Where a workbook gives the cell a format or a link. */
  sheet?: SheetCell;
  /** The column's type in a Parquet file, and the value as it is stored there. */
  parquet?: { schema: SchemaElement[]; value: unknown };
}

export interface SourceFile {
  path: string;
  size: number;
}

/** The items of all inputs, in a stable order. Iterate once. */
export interface Sources extends AsyncIterable<Item> {
  /** The files on disk that will be read, in order. */
  readonly files: readonly SourceFile[];
  /** Class folders that hold no file to read; only with `labelled`. */
  readonly emptyFolders: readonly string[];
  /** How many files in folders were passed over for being no pages, such as images. */
  readonly skippedFiles: number;
  /** Bytes as stored. Undefined where a pipe is among the inputs. */
  readonly totalBytes: number | undefined;
  /** How much of `totalBytes` the items given so far stand for. */
  readonly bytesRead: number;
  /** Changes when the inputs or the options do. Undefined where a pipe is among the inputs. */
  fingerprint(): Promise<string | undefined>;
}
