import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Model } from "../../core/model/model.js";
import type { RunSettings } from "../executor.js";
import { OUTPUT_LIMITS } from "../limits.js";
import type { InputPreview } from "../run-input.js";
import { resultColumns } from "./result-columns.js";
import { type Encoder, jsonLinesFormat, type ResultFormat, type RunFormat, textFormat } from "./result-format.js";
import { terminalText } from "./text-format.js";

/** What an output looks like. Plain data. */
export interface OutputShape {
  format: RunFormat;
  colour?: boolean;
  /** Starts CSV with a byte-order mark. */
  bom?: boolean;
  /** The topics whose rows are written; by default every row is. */
  only?: string[];
}

interface Context extends OutputShape {
  model: Model;
  settings: RunSettings;
  log: (message: string) => void;
}

/** Refuses an input that the format cannot hold. A format's code and library load only when it is asked for. */
export async function openEncoder(input: InputPreview, context: Context): Promise<Encoder> {
  const { format, model, settings, only } = context;
  const onDropped = droppedTeller(context);
  if (format === "parquet") {
    const { parquetEncoder } = await import("./parquet-file.js");
    const kept = settings.sources.keepColumns ? input : undefined;
    return parquetEncoder(resultColumns(settings.results, model.labels), kept, onDropped);
  }
  if (format === "xlsx") {
    const { xlsxEncoder } = await import("./xlsx-file.js");
    const isFiltered = only !== undefined;
    return xlsxEncoder(resultColumns(settings.results, model.labels), input, { isFiltered, onDropped });
  }
  const { header, render } = await openLineFormat(input, context);
  const pack = await packerOf(format);
  return async function* (rows) {
    let text = header;
    for await (const { result, columns } of rows) {
      text += render(result, columns);
      if (text.length < OUTPUT_LIMITS.packedBytes) continue;
      yield await pack(text);
      text = "";
    }
    // Even if empty: a file of no bytes is not valid gzip.
    yield await pack(text);
  };
}

/** The records of text, CSV or JSON Lines. */
export async function openLineFormat({ sample }: InputPreview, context: Context): Promise<ResultFormat> {
  const { format, model, settings } = context;
  if (format === "text") return textFormat(context.colour ?? false);
  if (format !== "csv") {
    return settings.sources.keepColumns ? (await import("./kept-json.js")).keptJsonFormat : jsonLinesFormat;
  }
  const { csvFormat } = await import("./csv-format.js");
  const carried = sample?.columns?.map(([name]) => name);
  const csv = csvFormat({ ...settings.results, labels: model.labels }, carried, droppedTeller(context));
  return context.bom ? { ...csv, header: `\ufeff${csv.header}` } : csv;
}

function droppedTeller({ log }: Context): (name: string) => void {
  return (name) => log(terminalText(`The column "${name}" is left out: the first row lacks it.`));
}

/** Both formats let whole streams follow each other in a file, so each piece is packed by itself. */
async function packerOf(format: RunFormat): Promise<(text: string) => Promise<Uint8Array | string>> {
  if (format === "jsonl.gz") return promisify(gzip);
  if (format !== "jsonl.zst") return async (text) => text;
  const { zstd } = await import("./compress-zstd.js");
  return async (text) => zstd(Buffer.from(text));
}
