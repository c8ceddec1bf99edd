import { createWriteStream, openSync, rmSync, statSync } from "node:fs";
import { UsageError } from "../core/errors.js";
import { checkOutput, type OutputGuard, type OutputKind } from "../replace-file.js";
import type { RunIdentity } from "./output/journal.js";
import type { RunMode } from "./output/plan-run.js";
import { type RecordOutput, writeFailure } from "./output/record-output.js";
import { holdsResults, type ResultFormat } from "./output/result-format.js";
import type { ResumableOutput } from "./output/resumable-output.js";
import { StreamOutput } from "./output/stream-output.js";

export interface RunOutput {
  records: RecordOutput;
  /** The same object, where the output is a file that a later run can finish. */
  resumable?: ResumableOutput;
}

interface OutputRequest {
  /** Standard output where there is none. */
  path: string | undefined;
  mode: RunMode;
  format: ResultFormat;
  guard: OutputGuard;
  /** Asked only for a file that can be resumed, since it reads the input. */
  identify: () => Promise<RunIdentity>;
  beforeStdout?: () => void;
}

export async function openRunOutput(request: OutputRequest): Promise<RunOutput> {
  const { path, mode, format } = request;
  const isFile = path !== undefined && !isDevice(path);
  if (isFile) await checkOutput(path, resultsOutput(request), request.guard);
  if (isFile && format.read) {
    const { ResumableOutput } = await import("./output/resumable-output.js");
    const { header, quoted, read } = format;
    const isFinal = (record: string): boolean => read(record)?.errorCode === undefined;
    const identity = await request.identify();
    const resumable = await ResumableOutput.open(path, { mode, header, quoted, isFinal, identity });
    return { records: resumable, resumable };
  }
  if (mode !== "new") {
    throw new UsageError("not-resumable", "Only a file of JSON Lines or CSV can be resumed or retried.", {
      value: path,
      remedy: "Give --output FILE, with --format jsonl or csv.",
    });
  }
  if (isFile) await forgetFinishedRun(path);
  const records = path ? plainFile(path) : new StreamOutput(process.stdout, "the output", request.beforeStdout);
  if (format.header) await records.write(format.header);
  return { records };
}

function resultsOutput({ mode, format }: OutputRequest): OutputKind {
  // A run may have been killed in the middle of its first line. Without its journal, it is refused later.
  const isBegun = (start: string): boolean =>
    mode !== "new" && !start.includes("\n") && (format.header.startsWith(start) || start.startsWith('{"'));
  return {
    name: "a file of results",
    flag: "--output",
    recognises: (start) => holdsResults(start) || isBegun(start),
    unwritable: (path, cause) => writeFailure(path, cause, false),
  };
}

/** Or a pipe. /dev/stdout is a regular file when the shell has redirected it. */
function isDevice(path: string): boolean {
  const stats = orWriteFailure(path, () => statSync(path, { throwIfNoEntry: false }));
  return (
    /^\/dev\/(?:stdout|stderr|fd\/)/.test(path) || (stats !== undefined && !stats.isFile() && !stats.isDirectory())
  );
}

/** Text cannot be resumed, but it must not replace a run that can. */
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
