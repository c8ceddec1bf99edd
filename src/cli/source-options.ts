import { type Command, Option } from "commander";
import { terminalText } from "../runs/output/text-format.js";
import { INPUT_FORMATS, type SourceOptions } from "../sources/source.js";

/** Of no use to a command that reads only addresses. */
const FOR_PAGES = ["--html-column", "--text-column", "--title-column", "--no-fetch"];

/** The flags that say how to read input files. Their values are `SourceOptions` as they stand. */
export function addSourceOptions(
  command: Command,
  { labels = false, pages = true }: { labels?: boolean; pages?: boolean } = {},
): Command {
  const options = [
    new Option("--input-format <name>", "format of the files, where it is misjudged").choices(INPUT_FORMATS),
    new Option("--url-column <name>", "column of addresses, by name or number"),
    new Option("--html-column <name>", "column of HTML"),
    new Option("--text-column <name>", "column of plain text"),
    new Option("--title-column <name>", "column of titles"),
    new Option("--id-column <name>", "column of ids"),
    ...(labels
      ? [
          new Option("--label-column <name>", "column of labels"),
          new Option("--label-separator <text>", "what parts several labels in a cell (default: ; and |)"),
        ]
      : []),
    new Option("--sheet <name>", "sheet of a workbook, by name or number"),
    new Option("--encoding <name>", "encoding of lists, tables and text files (default: utf-8)"),
    new Option("--no-fetch", "never use the network: a row that has only an address fails"),
  ];
  const wanted = pages ? options : options.filter(({ long }) => !FOR_PAGES.includes(long!));
  for (const option of wanted) command.addOption(option.helpGroup("Reading files:"));
  return command;
}

/** For `SourceOptions.onColumns`. */
export function columnsPrinter({ quiet }: { quiet?: boolean }): SourceOptions["onColumns"] {
  return quiet ? undefined : (description, file) => console.error(terminalText(`${file}: reading ${description}`));
}
