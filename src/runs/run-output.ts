import { createWriteStream, openSync, rmSync, statSync } from "node:fs";
import { UsageError } from "../core/errors.js";
import { type OutputGuard, removeDrafts } from "../replace-file.js";
import type { RunIdentity } from "./output/journal.js";
import type { RunMode } from "./output/plan-run.js";
import { type RecordOutput, writeFailure } from "./output/record-output.js";
import { type Encoder, jsonLinesFormat, type OutputRow, type ResultFormat } from "./output/result-format.js";
import type { ResumableOutput } from "./output/resumable-output.js";
import { StreamOutput } from "./output/stream-output.js";
import { checkResultsOutput, writeWhole } from "./output/whole-file.js";

export interface RunOutput {
  records: RecordOutput;
  /** Of the `records`. Without one, none is written. */
  format?: ResultFormat;
  /** Writes an output that is not made of the `records`. If the rows throw, a file is left as it was. */
  deliver?: (rows: AsyncIterable<OutputRow>) => Promise<void>;
  /** The same object, where the output is a file that a later run can finish. */
  resumable?: ResumableOutput;
}

interface OutputRequest {
  /** Standard output where there is none. */
  path: string | undefined;
  mode: RunMode;
  /** An encoder is for an output that cannot be continued where it broke off. */
  format: ResultFormat | Encoder;
  guard: OutputGuard;
  /** Asked only for a file that can be resumed, since it reads the input. */
  identify: () => Promise<RunIdentity>;
  beforeStdout?: () => void;
}

export async function openRunOutput(request: OutputRequest): Promise<RunOutput> {
  const { path, mode, format } = request;
  if (isFile(path)) {
    await checkResultsOutput(path, request.guard, (start) => isBegun(start, request));
    if (typeof format === "function") return spooled(path, format, request);
    if (format.read) return resumable(path, format, request);
  }
  if (mode !== "new") {
    throw new UsageError("not-resumable", "Only a file, in a format other than text, can be resumed or retried.", {
      value: path,
      remedy: "Give --output FILE, with --format jsonl or csv.",
    });
  }
  if (isFile(path)) await forgetFinishedRun(path);
  const records = path ? plainFile(path) : new StreamOutput(process.stdout, "the output", request.beforeStdout);
  if (typeof format !== "function") {
    if (format.header) await records.write(format.header);
    return { records, format };
  }
  const deliver: RunOutput["deliver"] = async (rows) => {
    for await (const piece of format(rows)) await records.send(piece);
  };
  return { records, deliver };
}

async function resumable(path: string, format: ResultFormat, { mode, identify }: OutputRequest): Promise<RunOutput> {
  const { ResumableOutput } = await import("./output/resumable-output.js");
  const { header, quoted, read } = format;
  const isFinal = (record: string): boolean => read!(record)?.errorCode === undefined;
  const records = await ResumableOutput.open(path, { mode, header, quoted, isFinal, identity: await identify() });
  return { records, format, resumable: records };
}

async function spooled(path: string, encode: Encoder, request: OutputRequest): Promise<RunOutput> {
  const { prepareSpool } = await import("./output/spool.js");
  const spool = prepareSpool(path, request.mode);
  await forgetFinishedRun(path);
  const output = await resumable(spool, jsonLinesFormat, request);
  const deliver: RunOutput["deliver"] = async (rows) => {
    await removeDrafts([path]);
    await writeWhole(path, encode(rows)).catch((error) => {
      if (!(error instanceof UsageError) || error.code !== "output-too-large") throw error;
      const remedy = `The results so far are in ${spool}, as JSON Lines. Parquet has no such limit.`;
      throw new UsageError(error.code, error.message.replace(` ${error.remedy}`, ""), { value: path, remedy });
    });
  };
  return { ...output, deliver };
}

/** A run may have been killed in the middle of its first line. Without its journal, it is refused later. */
function isBegun(start: string, { mode, format }: OutputRequest): boolean {
  if (mode === "new" || typeof format === "function" || start.includes("\n")) return false;
  return format.header.startsWith(start) || start.startsWith('{"');
}

export function isFile(path: string | undefined): path is string {
  return path !== undefined && !isDevice(path);
}

/** Or a pipe. /dev/stdout is a regular file when the shell has redirected it. */
function isDevice(path: string): boolean {
  const stats = orWriteFailure(path, () => statSync(path, { throwIfNoEntry: false }));
  return (
    /^\/dev\/(?:stdout|stderr|fd\/)/.test(path) || (stats !== undefined && !stats.isFile() && !stats.isDirectory())
  );
}

/** An output without a journal of its own must not replace a run that can be resumed. */
async function forgetFinishedRun(path: string): Promise<void> {
  const { companionsOf, planRun } = await import("./output/plan-run.js");
  planRun(path, "new", { input: null, model: "", settings: {} }, "");
  for (const file of Object.values(companionsOf(path))) orWriteFailure(path, () => rmSync(file, { force: true }));
}

function plainFile(path: string): StreamOutput {
  return new StreamOutput(createWriteStream(path, { fd: orWriteFailure(path, () => openSync(path, "w")) }), path);
}

function orWriteFailure<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw writeFailure(path, error, false);
  }
}
