import { Option } from "commander";
import { UsageError } from "../core/errors.js";
import type { OutputFormat } from "../runs/output/result-format.js";

/** For every command that writes a file; `checkOutput` takes its value. */
export function overwriteOption(): Option {
  return new Option("--overwrite", "replace a file that is not an earlier output of this kind; never an input");
}

export function textOrJsonOption(): Option {
  return new Option("-f, --format <name>", "for people, or for programs").choices(["text", "json"]).default("text");
}

export function defaultFormat(output: string | undefined): OutputFormat {
  if (output === undefined) return process.stdout.isTTY ? "text" : "jsonl";
  const misleading = /\.(?:xlsx?|tsv|parquet|gz|zst|zip)$/i.exec(output)?.[0];
  if (!misleading) return /\.csv$/i.test(output) ? "csv" : "jsonl";
  throw new UsageError("invalid-output", `This command does not write such ${misleading} files.`, {
    value: output,
    remedy: "End the name in .csv or .jsonl. `classify` also writes .xlsx, .parquet, .jsonl.gz and .jsonl.zst.",
  });
}
