import { existsSync } from "node:fs";
import { WebtaxonError } from "../core/errors.js";
import { needsFetching } from "../core/row.js";
import { isArchive } from "../sources/detect-format.js";
import { openSources } from "../sources/open-sources.js";
import type { Item, SourceFile, SourceOptions, Sources } from "../sources/source.js";

/** Rows read ahead to find one that shows what the input holds. */
const PEEK_ROWS = 1000;

/** What a format may learn of the input before the run. */
export interface InputPreview {
  /** The first sound row, or else the first that has columns. */
  sample: Item | undefined;
  /** Each reads one file from its start. Undefined where a pipe is among the inputs. */
  files: readonly (() => AsyncIterable<Item>)[] | undefined;
}

export interface RunInput extends InputPreview {
  sources: Sources;
  items: AsyncIterable<Item>;
  /** For a caller that reads none of the `items`. */
  close(): Promise<unknown>;
  /** Whether the input is files alone, and its first sound row needs no fetching. */
  holdsPages: boolean;
  /** Where the input is nothing but archives of pages. Read these in place of `items`: each can be skipped or sent whole. */
  archives?: readonly SourceFile[];
}

/** Opens the input and reads its first row, so that a wrong file or column is refused before any output is touched. */
export async function openRunInput(
  inputs: readonly string[],
  options: SourceOptions,
  asRows: boolean = false,
): Promise<RunInput> {
  const sources = await openSources(inputs, options);
  const { sample, items, close } = await peek(sources);
  const isPiped = sources.totalBytes === undefined;
  const quiet = { ...options, onColumns: undefined };
  const files = isPiped
    ? undefined
    : sources.files.map((file) => (): AsyncIterable<Item> => readArchive(file.path, quiet));
  const onlyFiles = !isPiped && inputs.every((name) => existsSync(name));
  const holdsPages = onlyFiles && sample !== undefined && !sample.failure && !needsFetching(sample.row);
  const input = { sources, sample, files, items, close, holdsPages };
  if (asRows || !holdsPages || options.keepColumns || !sources.files.every((file) => isArchive(file.path)))
    return input;
  await close();
  return { ...input, archives: sources.files };
}

/** Reads ahead to a row that shows what the input holds. `items` still gives every row. */
export async function peek(all: AsyncIterable<Item>): Promise<Pick<RunInput, "sample" | "items" | "close">> {
  const rest = all[Symbol.asyncIterator]();
  const close = async (): Promise<unknown> => rest.return?.();
  const read: Item[] = [];
  let sample: Item | undefined;
  while (!sample && read.length < PEEK_ROWS) {
    const next = await rest.next();
    if (next.done) break;
    read.push(next.value);
    if (!next.value.failure) sample = next.value;
  }
  async function* items(): AsyncGenerator<Item> {
    try {
      yield* read.splice(0);
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await close();
    }
  }
  return { sample: sample ?? read.find((item) => item.columns), items: items(), close };
}

/** The rows of one archive. One that cannot be read is a failed row, so that it does not end a run over thousands. */
export async function* readArchive(
  path: string,
  options: SourceOptions,
  onRead?: (bytes: number) => void,
): AsyncGenerator<Item> {
  try {
    const sources = await openSources([path], options);
    for await (const item of sources) {
      onRead?.(sources.bytesRead);
      yield item;
    }
  } catch (error) {
    if (!(error instanceof WebtaxonError)) throw error;
    yield { row: { id: path }, failure: { code: error.code, message: error.message } };
  }
}
