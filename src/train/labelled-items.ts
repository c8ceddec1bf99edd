import { UsageError, WebtaxonError } from "../core/errors.js";
import type { InputRow } from "../core/row.js";
import { checkIsList, FileRows } from "../sources/given-rows.js";
import { openSources } from "../sources/open-sources.js";
import type { Input, Item, SourceOptions, Sources } from "../sources/source.js";

/** The labelled rows that a library function was given, checked as they are read. `taker` names it in errors. */
export function labelledItems(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  taker: string,
  forFiles: SourceOptions = {},
): AsyncGenerator<Item> {
  if (rows instanceof FileRows) return fileItems(rows, forFiles);
  checkIsList(rows, taker);
  return checkedItems(rows);
}

async function* fileItems({ inputs, options }: FileRows, defaults: SourceOptions): AsyncGenerator<Item> {
  yield* await openLabelled(inputs, { ...defaults, ...options }, []);
}

async function* checkedItems(rows: Iterable<InputRow> | AsyncIterable<InputRow>): AsyncGenerator<Item> {
  let number = 0;
  for await (const row of rows) {
    number++;
    const labels: unknown = typeof row === "object" && row !== null ? (row.labels ?? []) : undefined;
    if (!Array.isArray(labels) || !labels.every((label) => typeof label === "string")) {
      throw new UsageError("bad-row", `Row ${number} is not an object whose labels are a list of strings.`, {
        value: row,
        remedy: 'Write it as { text: "…", labels: ["Sports"] }.',
      });
    }
    yield { row };
  }
}

/** Opens labelled files and folders, passing over the command's own files. A class folder with no page is refused. */
export async function openLabelled(
  inputs: readonly Input[],
  options: SourceOptions,
  ownPaths: readonly (string | undefined)[],
): Promise<Sources> {
  const skipPaths = ownPaths.filter((path) => path !== undefined);
  const sources = await openSources(inputs, { ...options, labelled: true, skipPaths });
  const { emptyFolders } = sources;
  if (emptyFolders.length === 0 || options.labelsOptional) return sources;
  const others = emptyFolders.length > 1 ? `, nor do ${emptyFolders.length - 1} more` : "";
  throw new WebtaxonError("empty-class", `The class folder ${emptyFolders[0]} holds no page${others}.`, {
    value: emptyFolders,
    remedy: "Put HTML or text files in it, or remove it.",
  });
}

/** The share of the files' bytes that has been read, where that is known. */
export function fractionRead(...all: Sources[]): number | undefined {
  const total = all.reduce((sum, { totalBytes }) => sum + (totalBytes ?? Number.NaN), 0);
  return total > 0 ? all.reduce((sum, { bytesRead }) => sum + bytesRead, 0) / total : undefined;
}
