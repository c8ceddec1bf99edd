import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { UsageError } from "../../core/errors.js";
import { counted, percent, percentRange, whole } from "../../evaluation/figures.js";
import {
  SUMMARY_CSV_HEADER,
  type Summary,
  sharesOf,
  summaryCsv,
  summaryNotes,
  summarySentence,
  TABLE_HEADINGS,
  TABLE_NAMES,
  type TableName,
} from "../../evaluation/summary/summary.js";
import { checkOutput, type OutputKind } from "../../replace-file.js";
import { writeFailure } from "../../runs/output/record-output.js";
import { terminalText } from "../../runs/output/text-format.js";
import { writeLines } from "../../runs/output/write-lines.js";
import { overwriteOption } from "../output-options.js";
import { ProgressBar } from "../progress-bar.js";
import { paragraphs, textTable } from "../text-table.js";

const FORMATS = {
  text: summaryText,
  csv: summaryCsv,
  json: (summary: Summary): string => `${JSON.stringify(summary, null, 2)}\n`,
};
type Format = keyof typeof FORMATS;

/** Of each table in text: enough for every built-in root. */
const MOST_LINES = 30;

const SUMMARY_OUTPUT: OutputKind = {
  name: "a summary",
  flag: "--output",
  recognises: (start) =>
    start.startsWith(SUMMARY_CSV_HEADER) ||
    /^(?:\{\n {2}"rows": \d+,\n {2}"models": \[|[\d,]+ rows?\b.* a topic\.\n\n)/.test(start),
  unwritable: (path, cause) => writeFailure(path, cause, false),
};

interface Flags {
  format?: Format;
  output?: string;
  report?: string;
  overwrite?: boolean;
  sheet?: string;
  encoding?: string;
  quiet?: boolean;
}

export function register(program: Command): void {
  program
    .command("summary")
    .description("count the results of a run by root, topic, risk, status and language")
    .argument("<results...>", "files or folders that classify wrote, or - for standard input")
    .addOption(
      new Option("-f, --format <name>", "default: by the name of --output, else text").choices(Object.keys(FORMATS)),
    )
    .option("-o, --output <file>", "write the tables to a file")
    .option("--report <file>", "also write a report with charts, as one HTML file")
    .addOption(overwriteOption())
    .option("--sheet <name>", "sheet of a workbook, by name or number")
    .option("--encoding <name>", "encoding of a table that was saved again (default: utf-8)")
    .option("-q, --quiet", "print no progress")
    .action(summarise);
}

async function summarise(inputs: string[], flags: Flags): Promise<void> {
  const { REPORT_OUTPUT, saveReport } = await import("../../evaluation/report/report-file.js");
  const { report, overwrite } = flags;
  const output = flags.output === "-" ? undefined : flags.output;
  const format = flags.format ?? formatOf(output);
  if (output !== undefined && report !== undefined && resolve(output) === resolve(report)) {
    throw new UsageError("invalid-output", "--output and --report name one file.", { remedy: "Give each its own." });
  }
  if (output !== undefined) await checkOutput(output, SUMMARY_OUTPUT, { inputs, overwrite });
  if (report !== undefined) await checkOutput(report, REPORT_OUTPUT, { inputs, overwrite });
  const summary = await countResults(inputs, flags);
  if (report !== undefined) await saveReport(report, summary);
  await writeLines([FORMATS[format](summary)], output).catch((error) => {
    if (error.code !== "closed-pipe") throw error;
  });
  if (report !== undefined && !flags.quiet) console.error(`The report is in ${report}.`);
}

async function countResults(inputs: string[], { output, sheet, encoding, quiet }: Flags): Promise<Summary> {
  const { readResults, resultFiles } = await import("../../evaluation/summary/read-results.js");
  const { ResultCounts } = await import("../../evaluation/summary/result-counts.js");
  const files = resultFiles(inputs, output === undefined ? [] : [output]);
  const counts = new ResultCounts();
  const totalBytes = files.reduce((sum, { size = Number.NaN }) => sum + size, 0);
  let bytesRead = 0;
  const fraction = (): number | undefined => bytesRead / totalBytes || undefined;
  const bar = quiet ? undefined : new ProgressBar("rows", () => ({ done: counts.rows, fraction: fraction() }));
  try {
    for (const file of files) {
      const before = bytesRead;
      const onProgress = (bytes: number): void => {
        bytesRead = before + bytes;
      };
      for await (const result of readResults(file, { sheet, encoding }, onProgress)) counts.add(result);
    }
  } finally {
    bar?.stop();
  }
  return counts.summary();
}

function formatOf(output: string | undefined): Format {
  const extension = /\.(\w+)$/.exec(output ?? "")?.[1]?.toLowerCase();
  if (extension === "csv" || extension === "json") return extension;
  if (extension === undefined || extension === "txt") return "text";
  throw new UsageError("invalid-output", `A summary is not written as .${extension}.`, {
    value: output,
    remedy: "End the name in .csv, .json or .txt, or give --format. For HTML, use --report.",
  });
}

function summaryText(summary: Summary): string {
  const tableText = (name: TableName): string[] => {
    const { lines } = summary.tables[name];
    if (lines.length === 0) return [];
    const rows = lines
      .slice(0, MOST_LINES)
      .map(({ id, rows, share, interval }) => [id, whole(rows), percent(share), percentRange(interval)]);
    const rest = lines.length - rows.length;
    return [
      `${sharesOf(summary, name)}:`,
      ...textTable([TABLE_HEADINGS[name].title, "Rows", "Share", "95% interval"], rows),
      ...(rest > 0 ? [`and ${counted(rest, "smaller one")}, which --format csv lists`] : []),
    ];
  };
  return paragraphs([[terminalText(summarySentence(summary))], ...TABLE_NAMES.map(tableText), summaryNotes(summary)]);
}
