import { terminalText } from "../runs/output/text-format.js";

const HEADING_WIDTH = 12;

/** Aligned lines: the first column to the left, and figures to the right. */
export function textTable(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const all = [header, ...rows].map((row) => row.map(terminalText));
  const widths = header.map((_name, column) => all.reduce((most, row) => Math.max(most, row[column]!.length), 0));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!);
  return all.map((row) => row.map(padded).join("  ").trimEnd());
}

/** Headings with their text beside them. One without text is left out. */
export function headedLines(rows: readonly (readonly [heading: string, text: string | false | null])[]): string[] {
  return rows.flatMap(([heading, text]) => (text ? [terminalText(heading.padEnd(HEADING_WIDTH) + text)] : []));
}

/** Groups of lines as one text, with an empty line between them. */
export function paragraphs(groups: readonly (readonly string[])[]): string {
  const filled = groups.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
