import { csvLine } from "../../runs/output/csv-line.js";
import type { Interval } from "../evaluation.js";
import { counted, listed, whole } from "../figures.js";

export const TABLE_NAMES = ["root", "topic", "risk", "status", "language", "kind", "error"] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** The rows that have one value, such as one topic. */
export interface SummaryLine {
  id: string;
  /** For people, where the id has a name. */
  name?: string;
  rows: number;
  share: number;
  /** The share's 95% interval. */
  interval: Interval;
}

export interface SummaryTable {
  /** The rows that its shares are of. */
  rows: number;
  /** The largest first. */
  lines: SummaryLine[];
}

export interface Summary {
  rows: number;
  models: string[];
  tables: Record<TableName, SummaryTable>;
}

/** The id of the rows that name no language, or no kind. */
export const UNKNOWN = "unknown";

export const TABLE_HEADINGS: Record<TableName, { title: string; among: string }> = {
  root: { title: "Root", among: "with a topic" },
  topic: { title: "Topic", among: "with a topic" },
  risk: { title: "Risk", among: "in all" },
  status: { title: "Status", among: "in all" },
  language: { title: "Language", among: "whose text was read" },
  kind: { title: "Kind", among: "whose text was read" },
  error: { title: "Error", among: "in all" },
};

/** Such as `Shares of 700 rows with a topic`. */
export function sharesOf({ tables }: Summary, name: TableName): string {
  return `Shares of ${counted(tables[name].rows, "row")} ${TABLE_HEADINGS[name].among}`;
}

export function summarySentence({ rows, models, tables }: Summary): string {
  const by = models.length > 0 ? `, classified by ${listed(models)}` : "";
  return `${counted(rows, "row")}${by}. ${whole(tables.root.rows)} ${tables.root.rows === 1 ? "has" : "have"} a topic.`;
}

/** What a reader must know before quoting a share. */
export function summaryNotes({ models, tables }: Summary): string[] {
  const unsure = tables.status.lines.find(({ id }) => id === "unsure");
  return [
    models.length > 1 && `The rows come from ${models.length} models, whose topics may not mean the same.`,
    unsure && `No topic counts the ${counted(unsure.rows, "unsure row")}: runners-up are not answers.`,
    "An interval says how a share would vary with other sites from the same source. It leaves out the model's mistakes.",
  ].filter((note) => typeof note === "string");
}

export const SUMMARY_CSV_HEADER = csvLine(["table", "id", "name", "rows", "of_rows", "share", "low", "high"]);

/** All the tables as one, which a pivot table or a data frame takes as it is. */
export function summaryCsv({ tables }: Summary): string {
  const rounded = (share: number): number => Number(share.toPrecision(6));
  const records = TABLE_NAMES.flatMap((table) =>
    tables[table].lines.map(({ id, name, rows, share, interval }) =>
      csvLine([table, id, name, rows, tables[table].rows, ...[share, interval.low, interval.high].map(rounded)]),
    ),
  );
  return SUMMARY_CSV_HEADER + records.join("");
}
