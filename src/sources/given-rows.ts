import { UsageError, WebtaxonError } from "../core/errors.js";
import { checkOptions, FUNCTION } from "../core/options.js";
import { toUtf8 } from "../core/page/to-utf8.js";
import { utf8Text } from "../core/platform.js";
import type { Failure } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { type Input, type Item, SOURCE_OPTIONS, type SourceOptions } from "./source.js";

/** What the library's functions take: addresses and rows, in any kind of list, or what `readRows` gave. */
export type Inputs = Iterable<string | InputRow> | AsyncIterable<string | InputRow>;

export interface ReadOptions extends Omit<SourceOptions, "labelsOptional" | "keepColumns" | "offline" | "skipPaths"> {
  /** In your own loop, is told of each row that cannot be read. Without it, the loop throws at such a row. */
  onFailure?: (failure: Failure) => void;
}

const { labelsOptional: _, keepColumns: __, offline: ___, skipPaths: ____, ...FILE_OPTIONS } = SOURCE_OPTIONS;

/**
 * The rows of files and folders, in any format that the command reads. Pass them to `classifyAll`, `train`, `evaluate`
 * or `compare`, which then treat them just as the command does, or loop over them yourself.
 *
 * @example
 * for await (const result of classifyAll(readRows("sites.xlsx", { urlColumn: "Website" }))) console.log(result);
 * const model = await train(readRows("pages/"));
 */
export function readRows(paths: string | readonly Input[], options: ReadOptions = {}): AsyncIterable<InputRow> {
  const inputs = typeof paths === "string" ? [paths] : paths;
  if (
    !Array.isArray(inputs) ||
    !inputs.every((input) => typeof input === "string" || input?.bytes instanceof Uint8Array)
  ) {
    throw new UsageError("invalid-input", "readRows takes a path or a list of paths.", {
      value: paths,
      remedy: 'Call it as readRows("sites.csv"). A file in memory is [{ name, bytes }].',
    });
  }
  return new FileRows(inputs, checkOptions("readRows", { ...FILE_OPTIONS, onFailure: FUNCTION }, options));
}

/** A row alone would lose what its file says of it, such as its charset, so webtaxon's functions read the items. */
export class FileRows implements AsyncIterable<InputRow> {
  readonly inputs: readonly Input[];
  readonly options: ReadOptions;

  constructor(inputs: readonly Input[], options: ReadOptions) {
    this.inputs = inputs;
    this.options = options;
  }

  async *items(defaults: SourceOptions = {}): AsyncGenerator<Item> {
    const { openSources } = await import("./open-sources.js");
    yield* await openSources(this.inputs, { ...defaults, ...this.options });
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<InputRow> {
    const { onFailure = throwFailure } = this.options;
    for await (const { row, failure, contentType } of this.items()) {
      if (failure) onFailure(failure);
      // The charset that an archive's header names would be lost with the header.
      else
        yield contentType && row.html instanceof Uint8Array
          ? { ...row, html: utf8Text(toUtf8(row.html, contentType)) }
          : row;
    }
  }
}

function throwFailure({ code, message }: Failure): never {
  throw new WebtaxonError(code, message, { remedy: "To pass over such rows, give readRows an onFailure." });
}

/** The items of what a library function was given. `taker` names the function in a refusal. */
export function itemsOf(inputs: Inputs, taker: string, forFiles: SourceOptions = {}): AsyncIterable<Item> {
  if (inputs instanceof FileRows) return inputs.items(forFiles);
  checkIsList(inputs, taker);
  return (async function* (): AsyncGenerator<Item> {
    for await (const input of inputs) yield itemOf(input);
  })();
}

export function itemOf(input: unknown): Item {
  if (typeof input === "string" || input instanceof URL) return { row: { url: String(input) } };
  if (typeof input === "object" && input) return { row: input };
  return { row: {}, failure: { code: "bad-row", message: `${String(input)} is neither an address nor a row.` } };
}

export function checkIsList(inputs: unknown, taker: string): void {
  if (typeof inputs === "object" && inputs && (Symbol.iterator in inputs || Symbol.asyncIterator in inputs)) return;
  throw new UsageError("invalid-input", `${taker} takes a list of rows.`, {
    value: inputs,
    remedy: 'Pass an array, even of one, such as [{ text: "…" }], or readRows("FILE") for the rows of a file.',
  });
}
