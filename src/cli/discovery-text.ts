import { counted, tallies, whole } from "../evaluation/figures.js";
import { terminalText } from "../runs/output/text-format.js";
import type { Discovery } from "../train/discovery/discovery.js";
import { headedLines } from "./text-table.js";

const SHOWN_KEYWORDS = 5;

/** The groups that were found, where they were saved, and what to do with them. */
export function discoveryLines(discovery: Discovery, { out, report }: { out: string; report?: string }): string[] {
  const { pages, groups, outliers, leftOut } = discovery;
  const countWidth = whole(groups[0]!.rows.length).length;
  const nameWidth = Math.max(...groups.map(({ name }) => name.length));
  const groupLines = groups.map(({ name, keywords, rows }) => {
    const cells = [
      whole(rows.length).padStart(countWidth),
      name.padEnd(nameWidth),
      keywords.slice(0, SHOWN_KEYWORDS).join(", "),
    ];
    return terminalText(cells.join("  ")).trimEnd();
  });
  return [
    ...groupLines,
    "",
    ...headedLines([
      ["Groups", `${groups.length}, of ${counted(pages - outliers.rows.length, "page")}`],
      ["Set aside", outliers.rows.length > 0 && `${counted(outliers.rows.length, "page")} like no group`],
      ["Left out", tallies(leftOut)],
      ["Saved", report === undefined ? out : `${out}, and a map in ${report}`],
      ["Next", `webtaxon train --taxonomy ${/\s/.test(out) ? `"${out}"` : out} --out mine.model`],
    ]),
  ];
}
