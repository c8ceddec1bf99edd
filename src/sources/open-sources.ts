import { UsageError } from "../core/errors.js";
import { checkOptions, pickOptions, plainOption } from "../core/options.js";
import { NOT_FETCHED } from "../core/result.js";
import type { Entry } from "./entry.js";
import { readFile } from "./read-file.js";
import { resolveInputs } from "./resolve-inputs.js";
import { type Input, type Item, SOURCE_OPTIONS, type SourceOptions, type Sources } from "./source.js";

/** Turns addresses, files and folders into one stream of rows. It rejects at once if an input does not exist. */
export async function openSources(inputs: readonly Input[], given: SourceOptions = {}): Promise<Sources> {
  const checked = checkOptions("Reading files", SOURCE_OPTIONS, pickOptions(SOURCE_OPTIONS, given));
  const options = { ...checked, onColumns: given.onColumns && withoutRepeats(given.onColumns) };
  if (options.encoding !== undefined) await checkEncoding(options.encoding);
  const { entries, emptyFolders, skippedFiles } = resolveInputs(inputs, options);
  const hasPipe = entries.some((entry) => entry.size === undefined);
  let bytesRead = 0;

  async function* itemsOf(entry: Entry): AsyncGenerator<Item> {
    const start = bytesRead;
    if ("url" in entry) {
      bytesRead += entry.size;
      yield { row: { url: entry.url } };
      return;
    }
    yield* readFile(entry, options, (storedBytes) => {
      bytesRead = Math.max(bytesRead, start + Math.round(storedBytes));
    });
    if (entry.size !== undefined) bytesRead = start + entry.size;
  }

  return {
    files: entries.flatMap((entry) =>
      "url" in entry || entry.path === undefined || entry.size === undefined
        ? []
        : [{ path: entry.path, size: entry.size }],
    ),
    emptyFolders,
    skippedFiles,
    totalBytes: hasPipe ? undefined : entries.reduce((total, entry) => total + entry.size!, 0),
    get bytesRead(): number {
      return bytesRead;
    },
    async fingerprint(): Promise<string | undefined> {
      return hasPipe ? undefined : (await import("./fingerprint.js")).fingerprint(entries, options);
    },
    async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
      bytesRead = 0;
      for (const entry of entries) {
        const label = "url" in entry ? undefined : entry.label?.normalize("NFC");
        for await (const item of itemsOf(entry)) {
          if (options.labelled && !item.failure && !item.row.labels?.length) item.row.labels = label ? [label] : [];
          const { url, html, text } = item.row;
          if (options.offline && url && (html ?? text) === undefined) item.failure ??= NOT_FETCHED;
          yield item;
        }
      }
    },
  };
}

/** Apart from the other options, since the decoders load only where an encoding is named. */
async function checkEncoding(encoding: string): Promise<void> {
  const { isEncoding } = await import("./decode-text.js");
  const spec = plainOption("a name that browsers know, such as windows-1250 or shift_jis", () => isEncoding(encoding));
  checkOptions("Reading files", { encoding: spec }, { encoding });
}

/** A thousand shards of one layout are described once. */
function withoutRepeats(tell: NonNullable<SourceOptions["onColumns"]>): SourceOptions["onColumns"] {
  const told = new Set<string>();
  return (description, file) => {
    if (told.has(description)) return;
    told.add(description);
    tell(description, file);
  };
}

/** All rows of some addresses and files, for a caller that needs them at once. `what` names them in a refusal. */
export async function readItems(
  inputs: readonly string[],
  limit: { most: number; what: string },
  options: SourceOptions = {},
): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of await openSources(inputs, options)) {
    if (items.push(item) <= limit.most) continue;
    throw new UsageError("input-too-large", `There are too many ${limit.what}.`, {
      value: inputs,
      remedy: `Give at most ${limit.most.toLocaleString("en")}.`,
    });
  }
  return items;
}
