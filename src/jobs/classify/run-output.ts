import { createWriteStream, openSync, rmSync, statSync } from "node:fs";
import type { RunIdentity } from "../../batch/journal.js";
import type { RunMode } from "../../batch/plan-run.js";
import type { RecordOutput } from "../../batch/record-output.js";
import type { ResumableOutput } from "../../batch/resumable-output.js";
import { StreamOutput } from "../../batch/stream-output.js";
import { writeFailure } from "../../batch/write-fully.js";
import { UsageError } from "../../errors.js";
import type { SourceFile } from "../../sources/source.js";
import type { ResultFormat } from "../output/result-format.js";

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
  inputFiles: readonly SourceFile[];
  /** Asked only for a file that can be resumed, since it reads the input. */
  identify: () => Promise<RunIdentity>;
  beforeStdout?: () => void;
}

export async function openRunOutput(request: OutputRequest): Promise<RunOutput> {
  const { path, mode, format } = request;
  const isFile = path !== undefined && isRegularFile(path, request.inputFiles);
  if (isFile && format.read) {
    const { ResumableOutput } = await import("../../batch/resumable-output.js");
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

/** False for a device or a pipe. It refuses a path that is one of the inputs, under whatever name. */
function isRegularFile(path: string, inputFiles: readonly SourceFile[]): boolean {
  const stats = orWriteFailure(path, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats) return true;
  const isSame = (file: SourceFile): boolean => {
    const other = file.size === stats.size ? statSync(file.path, { throwIfNoEntry: false }) : undefined;
    return other?.ino === stats.ino && other.dev === stats.dev;
  };
  if (stats.isDirectory() || inputFiles.some(isSame)) {
    throw new UsageError("invalid-output", `The output ${path} is ${stats.isFile() ? "also an input" : "a folder"}.`, {
      value: path,
      remedy: "Give --output the name of another file.",
    });
  }
  // /dev/stdout is a regular file when the shell has redirected it.
  return stats.isFile() && !/^\/dev\/(?:stdout|stderr|fd\/)/.test(path);
}

/** Text cannot be resumed, but it must not replace a run that can. */
async function forgetFinishedRun(path: string): Promise<void> {
  const { companionsOf, planRun } = await import("../../batch/plan-run.js");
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
