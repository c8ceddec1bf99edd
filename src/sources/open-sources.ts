import { UsageError } from "../core/errors.js";
import { NOT_FETCHED } from "../core/result.js";
import type { Entry } from "./entry.js";
import { readFile } from "./read-file.js";
import { resolveInputs } from "./resolve-inputs.js";
import { INPUT_FORMATS, type Input, type SourceItem, type SourceOptions, type Sources } from "./source.js";

/** Turns addresses, files and folders into one stream of rows. It rejects at once if an input does not exist. */
export async function openSources(inputs: readonly Input[], given: SourceOptions = {}): Promise<Sources> {
  const options = { ...given, onColumns: given.onColumns && withoutRepeats(given.onColumns) };
  await checkOptions(options);
  const { entries, emptyFolders, skippedFiles } = resolveInputs(inputs, options);
  const hasPipe = entries.some((entry) => entry.size === undefined);
  let bytesRead = 0;

  async function* itemsOf(entry: Entry): AsyncGenerator<SourceItem> {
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
    async *[Symbol.asyncIterator](): AsyncGenerator<SourceItem> {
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

/** A thousand shards of one layout are described once. */
function withoutRepeats(tell: NonNullable<SourceOptions["onColumns"]>): SourceOptions["onColumns"] {
  const told = new Set<string>();
  return (description, file) => {
    if (told.has(description)) return;
    told.add(description);
    tell(description, file);
  };
}

async function checkOptions({ inputFormat, encoding, maxBytes }: SourceOptions): Promise<void> {
  function refuse(what: string, value: unknown, remedy: string): never {
    throw new UsageError("invalid-option", `"${value}" is not ${what}.`, { value, remedy });
  }
  if (inputFormat !== undefined && !INPUT_FORMATS.includes(inputFormat)) {
    refuse("an input format", inputFormat, `Choose one of ${INPUT_FORMATS.join(", ")}.`);
  }
  if (maxBytes !== undefined && !(Number.isSafeInteger(maxBytes) && maxBytes > 0)) {
    refuse("a size limit", maxBytes, "Give a whole number of bytes above 0.");
  }
  if (encoding !== undefined && !(await import("./decode-text.js")).isEncoding(encoding)) {
    refuse("a known encoding", encoding, "Give a name that browsers know, such as windows-1250 or shift_jis.");
  }
}

/** All rows of some addresses and files, for a job that needs them at once. `what` names them in a refusal. */
export async function readItems(
  inputs: readonly string[],
  limit: { most: number; what: string },
  options: SourceOptions = {},
): Promise<SourceItem[]> {
  const items: SourceItem[] = [];
  for await (const item of await openSources(inputs, options)) {
    if (items.push(item) <= limit.most) continue;
    throw new UsageError("input-too-large", `There are too many ${limit.what}.`, {
      value: inputs,
      remedy: `Give at most ${limit.most.toLocaleString("en")}.`,
    });
  }
  return items;
}
