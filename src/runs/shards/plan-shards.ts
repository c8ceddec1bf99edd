import { type Stats, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { UsageError } from "../../core/errors.js";
import type { OutputGuard } from "../../replace-file.js";
import type { SourceFile } from "../../sources/source.js";
import type { OutputShape } from "../output/encode-rows.js";
import type { RunIdentity } from "../output/journal.js";
import { changeBetween, type RunMode } from "../output/plan-run.js";
import { checkResultsOutput } from "../output/whole-file.js";
import type { RunCounts } from "../run-summary.js";
import { readReceipt, type Shard } from "./shard.js";

const INPUT_ENDING = /(?:\.(?:warc|wet))?(?:\.[a-z][a-z\d]{1,6})?(?:\.gz|\.zstd?)?$/i;

interface ShardRequest {
  inputs: readonly string[];
  files: readonly SourceFile[];
  folder: string;
  shape: OutputShape;
  mode: RunMode;
  guard: OutputGuard;
  identify: (file: SourceFile) => Promise<RunIdentity>;
}

export interface ShardPlan {
  open: Shard[];
  /** Of the outputs that an earlier run finished. */
  finished: RunCounts[];
}

/** Names each input file's output, and finds those still to be written. It refuses before anything is touched. */
export async function planShards(request: ShardRequest): Promise<ShardPlan> {
  const { shape, mode, guard, identify } = request;
  // Looked up once, since the guard would otherwise look up every input for every output.
  const inputsByFile = new Map(guard.inputs.map((input) => [input && fileIdOf(input), input]));
  const plan: ShardPlan = { open: [], finished: [] };
  for (const [output, input] of outputsOf(request)) {
    const existing = fileIdOf(output);
    await checkResultsOutput(output, { ...guard, inputs: existing ? [inputsByFile.get(existing)] : [] });
    const identity = await identify(input);
    const receipt = mode !== "new" && existing ? readReceipt(output) : undefined;
    const change = receipt && changeBetween(receipt, identity);
    if (change && change.code !== "input-changed") {
      throw new UsageError(change.code, `Cannot continue: ${change.what} has changed since ${output} was written.`, {
        value: output,
        remedy: "Use the same as then, choose another --output, or leave out --resume to write every file again.",
      });
    }
    const isFinished = receipt && !change && (mode === "resume" || receipt.counts.errors.length === 0);
    if (isFinished) plan.finished.push(receipt.counts);
    else plan.open.push({ input, output, shape, identity });
  }
  return plan;
}

/** Outputs lie in their folder as the inputs do in the deepest folder that holds them all. */
function outputsOf({ inputs, files, folder, shape }: ShardRequest): Map<string, SourceFile> {
  const refusal = (problem: string, remedy: string): UsageError =>
    new UsageError("invalid-output", problem, { value: folder, remedy });
  const homes = inputs.map((input) => {
    const stats = input === "-" ? undefined : statsOf(input);
    if (stats?.isFile()) return dirname(resolve(input));
    if (!stats?.isDirectory()) {
      throw refusal("An output folder takes only files and folders as inputs.", "Give --output the name of a file.");
    }
    if (fileIdOf(input) !== fileIdOf(folder)) return resolve(input);
    throw refusal(`The output folder ${folder} is also an input.`, "Give --output another folder.");
  });
  const root = homes.reduce(commonFolder);
  const outputs = new Map<string, SourceFile>();
  // Two names that differ only in case are one file on macOS and Windows.
  const taken = new Map<string, SourceFile>();
  for (const file of files) {
    const name = relative(root, file.path).replace(INPUT_ENDING, "");
    const output = join(folder, `${name}.${shape.format === "text" ? "txt" : shape.format}`);
    const rival = taken.get(output.toLowerCase());
    if (rival) {
      throw refusal(`${rival.path} and ${file.path} would both be written to ${output}.`, "Rename or leave out one.");
    }
    taken.set(output.toLowerCase(), file);
    outputs.set(output, file);
  }
  return outputs;
}

function commonFolder(one: string, other: string): string {
  let folder = one;
  while (folder !== dirname(folder) && !join(other, sep).startsWith(join(folder, sep))) folder = dirname(folder);
  return folder;
}

/** The same through any link. */
function fileIdOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats && `${stats.dev}:${stats.ino}`;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
