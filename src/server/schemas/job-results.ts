import { z } from "zod";
import { BatchCounts, Outcome } from "./jobs.js";
import { listingOf, PagingQuery } from "./parameters.js";
import { Failure, Result } from "./result.js";

export const UploadPreview = z.object({
  columns: z.array(
    z.object({
      name: z.string(),
      role: z.enum(["url", "html", "text", "id"]).optional().describe("What the column is read as."),
    }),
  ),
  rows: z
    .array(z.object({ cells: z.array(z.string()), problem: z.string().optional() }))
    .describe("The first few, with long cells cut short. `problem` says why a row will fail."),
  reading: z.string().optional().describe("Which columns are read, in words."),
  sheets: z.array(z.string()).optional(),
  sheet: z.string().optional().describe("The one that is read."),
  problem: Failure.optional().describe("Why a batch of this file would be refused."),
});
export type UploadPreview = z.infer<typeof UploadPreview>;

export const RowsQuery = PagingQuery.extend({
  status: z.string().max(50).optional().describe("Only the rows with this status."),
  topic: z.string().max(255).optional().describe("Only the rows whose best topic has this id, or lies under it."),
});
export type RowsQuery = z.infer<typeof RowsQuery>;

const Reason = z.string().optional().describe("What went wrong, or what decided the topic, as a sentence.");

export const BatchRows = listingOf(
  z.object({
    row: z.number().describe("Its place among the file's rows, from 1."),
    result: Result,
    reason: Reason,
    text: z.string().optional().describe("How its kept column of text begins."),
  }),
).extend(BatchCounts.shape);
export type BatchRows = z.infer<typeof BatchRows>;

export const PagesQuery = PagingQuery.extend({ outcome: Outcome.optional() });
export type PagesQuery = z.infer<typeof PagesQuery>;

export const CrawlPagesAnswer = listingOf(
  z.object({
    result: Result,
    outcome: Outcome,
    reason: Reason,
    relevance: z.number().optional().describe("From 0 to 1: the topics' probability, or the likeness to an example."),
    depth: z.number().describe("Links between a seed and it."),
  }),
).extend({ outcomes: z.array(z.object({ id: Outcome, count: z.number() })).describe("Of all the crawl's pages.") });
export type CrawlPagesAnswer = z.infer<typeof CrawlPagesAnswer>;

export const ResultsQuery = z.strictObject({
  format: z
    .enum(["csv", "jsonl", "xlsx", "excel-csv"])
    .default("csv")
    .describe("`xlsx` and `excel-csv` are for spreadsheets: the upload's own table, with the results to its right."),
  outcome: Outcome.optional().describe("For a crawl: only the pages with this outcome."),
});
export type ResultsQuery = z.infer<typeof ResultsQuery>;
