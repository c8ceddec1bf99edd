import { type Command, Option } from "commander";
import { WebtaxonError } from "../../core/errors.js";
import { failedResult } from "../../core/result.js";
import type { InputRow } from "../../core/row.js";
import { checkOutput, databaseFiles } from "../../replace-file.js";
import { holdsLookups, lookupFormat } from "../../runs/output/lookup-formats.js";
import { writeFailure } from "../../runs/output/record-output.js";
import { OUTPUT_FORMATS, type OutputFormat } from "../../runs/output/result-format.js";
import { writeLines } from "../../runs/output/write-lines.js";
import { knownSites } from "../../sites/known-sites.js";
import { checkLookupOptions, type LookupOptions, type LookupResult, lookUpRow } from "../../sites/lookup.js";
import type { SourceOptions } from "../../sources/source.js";
import { databaseOf, optionalDatabaseOption, withDirectory } from "../database.js";
import { defaultFormat, overwriteOption } from "../output-options.js";
import { addSourceOptions } from "../source-options.js";

interface Flags extends LookupOptions, SourceOptions {
  db?: string | true;
  format?: OutputFormat;
  output?: string;
  overwrite?: boolean;
}

type Answerer = (row: InputRow) => LookupResult | Promise<LookupResult>;

export function register(program: Command): void {
  const command = program
    .command("lookup")
    .description("say what sites are about from their addresses alone, offline")
    .argument("<input...>", "URLs, domains, files of them, or - for standard input")
    .addOption(optionalDatabaseOption("first ask a directory"))
    .option("--iab", "add IAB Content Taxonomy ids")
    .option("--names <language>", "language of the topics' names, such as ro")
    .addOption(new Option("-f, --format <name>", "default: text on a terminal, else jsonl").choices(OUTPUT_FORMATS))
    .option("-o, --output <file>", "write to a file; a name in .csv sets the format")
    .addOption(overwriteOption());
  addSourceOptions(command, { pages: false }).action(lookUp);
}

async function lookUp(inputs: string[], flags: Flags): Promise<void> {
  const options = checkLookupOptions({ iab: flags.iab, names: flags.names });
  const db = databaseOf(flags.db);
  try {
    if (db === undefined) await writeResults(inputs, flags, (row) => lookUpRow(row, options));
    else await withDirectory(db, async (directory) => writeResults(inputs, flags, await directory.lookupWith(options)));
  } catch (error) {
    if (!(error instanceof WebtaxonError && error.code === "closed-pipe")) throw error;
  } finally {
    // A read that waits for a pipe or a terminal would keep the process alive.
    if (inputs.includes("-")) process.stdin.destroy();
  }
}

async function writeResults(inputs: string[], flags: Flags, answer: Answerer): Promise<void> {
  const output = flags.output === "-" ? undefined : flags.output;
  const colour = output === undefined && process.stdout.isTTY && process.stdout.hasColors();
  const { header, render } = lookupFormat(flags.format ?? defaultFormat(output), flags, colour);
  if (output !== undefined) {
    const unwritable = (path: string, cause: unknown): WebtaxonError =>
      writeFailure(path, cause as NodeJS.ErrnoException, false);
    await checkOutput(
      output,
      { name: "an earlier look-up", flag: "--output", recognises: holdsLookups, unwritable },
      { inputs: [...inputs, ...databaseFiles(databaseOf(flags.db))], overwrite: flags.overwrite },
    );
  }
  const { openSources } = await import("../../sources/open-sources.js");
  const { inputFormat, urlColumn, idColumn, sheet, encoding } = flags;
  const sources = await openSources(inputs, { inputFormat, urlColumn, idColumn, sheet, encoding });
  let [rows, failures] = [0, 0];
  async function* lines(): AsyncGenerator<string> {
    if (header) yield header;
    for await (const { row, failure } of sources) {
      const result = failure ? failedResult(row, knownSites().name, failure) : await answer(row);
      rows++;
      if (result.error) failures++;
      yield render(result);
    }
  }
  await writeLines(lines(), output, { promptly: inputs.includes("-") });
  if (rows > 0 && failures === rows) process.exitCode = 1;
}
