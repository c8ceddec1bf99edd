import { type Command, Option } from "commander";
import type { RiskId } from "../../core/ids.js";
import { EXPORT_FORMATS, type ExportFormat, FILTER_MIN_SCORE } from "../../directory/limits.js";
import { databaseOption, withDirectory } from "../database.js";
import { decimal, repeated } from "../option-parsers.js";
import { overwriteOption } from "../output-options.js";
import { riskOption } from "../risk-option.js";

interface Flags {
  db: string;
  format?: ExportFormat;
  topic?: string[];
  risk?: RiskId[];
  minScore?: number;
  sites?: boolean;
  output?: string;
  overwrite?: boolean;
}

export function register(program: Command): void {
  program
    .command("export")
    .description("write the directory as a table, or as a list for a filter")
    .addOption(databaseOption())
    .addOption(new Option("-f, --format <name>", "default: csv for a .csv file, else jsonl").choices(EXPORT_FORMATS))
    .addOption(riskOption("only what offers this, or is in a --topic"))
    .option("--topic <id>", "only this topic and those under it; repeat it for more", repeated)
    .option(
      "--min-score <score>",
      `only where the risk or topic has this score or more (default for lists: ${FILTER_MIN_SCORE})`,
      decimal(0, 1),
    )
    .option("--sites", "in csv and jsonl, a row for each site in place of each page")
    .option("-o, --output <path>", "a file, or for ut1 a folder; it is replaced only when whole")
    .addOption(overwriteOption())
    .action(exportList);
}

async function exportList({ db, topic: topics, risk: risks, ...flags }: Flags): Promise<void> {
  const { exportDirectory } = await import("../../filter/export-directory.js");
  const output = flags.output === "-" ? undefined : flags.output;
  const format = flags.format ?? (/\.csv$/i.test(output ?? "") ? "csv" : "jsonl");
  await withDirectory(db, (directory) =>
    exportDirectory(directory, { ...flags, topics, risks, format, output, log: console.error }),
  );
}
