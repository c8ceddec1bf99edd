import type { Command } from "commander";
import type { Comparison } from "../evaluation/comparison.js";
import type { Evaluation } from "../evaluation/evaluation.js";
import { checkOutput } from "../replace-file.js";
import type { SourceOptions } from "../sources/source.js";
import type { PageOptions } from "../train/labelled-pages.js";
import { addCacheOptions, addFetchOptions, cacheFolderOf, type FetchFlags, fetchSettingsOf } from "./fetch-options.js";
import { byteSize } from "./option-parsers.js";
import { overwriteOption, textOrJsonOption } from "./output-options.js";
import { addRenderOptions, type RenderFlags, renderOptionsOf } from "./render-options.js";
import { addSourceOptions } from "./source-options.js";

export interface ScoringFlags extends SourceOptions, FetchFlags, RenderFlags {
  format: "text" | "json";
  fetch: boolean;
  report?: string;
  overwrite?: boolean;
  cache?: string | false;
  quiet?: boolean;
}

export const DATA_HELP = "a folder with a folder a class, JSON Lines, or a table with a label column";

/** Adds the flags that `evaluate` and `compare` share. */
export function addScoringOptions(command: Command): Command {
  command
    .addOption(textOrJsonOption())
    .option("--report <file>", "also write a report with charts, as one HTML file")
    .addOption(overwriteOption())
    .option("--max-bytes <size>", "cut pages at this size (default: 10MB)", byteSize)
    .option("-q, --quiet", "print no progress");
  return addCacheOptions(addFetchOptions(addRenderOptions(addSourceOptions(command, { labels: true }))));
}

export function pageOptionsOf(flags: ScoringFlags): PageOptions {
  return {
    maxBytes: flags.maxBytes,
    cache: cacheFolderOf(flags),
    fetch: flags.fetch && fetchSettingsOf(flags),
    render: renderOptionsOf(flags),
  };
}

/** Checks where the report is to go, does the work, and prints and saves what came of it. */
export async function publishScores<Subject extends Evaluation | Comparison>(
  { format, report, overwrite, quiet }: ScoringFlags,
  inputs: readonly (string | undefined)[],
  work: () => Promise<Subject>,
  textOf: (subject: Subject) => string,
): Promise<void> {
  const { REPORT_OUTPUT, saveReport } = await import("../evaluation/report/report-file.js");
  const { writeLines } = await import("../runs/output/write-lines.js");
  if (report !== undefined) await checkOutput(report, REPORT_OUTPUT, { inputs, overwrite });
  const subject = await work();
  try {
    await writeLines([format === "json" ? `${JSON.stringify(subject, null, 2)}\n` : textOf(subject)]);
  } finally {
    // A reader that has had enough, as `head` does, must not cost the report.
    if (report !== undefined) await saveReport(report, subject);
  }
  if (report !== undefined && !quiet) console.error(`The report is in ${report}.`);
}
