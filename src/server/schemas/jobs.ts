import { z } from "zod";
import { OUTCOMES } from "../../crawl/outcome.js";
import { SCOPES } from "../../crawl/scope.js";
import { INPUT_FORMATS } from "../../sources/source.js";
import { SERVER_LIMITS } from "../limits.js";
import { Adaptation, PageChange } from "./adaptation.js";
import { BatchQuery } from "./classify.js";
import { TopicNames } from "./directory.js";
import { Address, Flag, PagingQuery, Time } from "./parameters.js";
import { Failure } from "./result.js";

const Column = z.string().max(255).optional().describe("A column's name, or its number from 1.");

export const UploadQuery = BatchQuery.extend({
  store: Flag.optional().describe("Keep the pages in the directory: the default, unless a `model` is given."),
  name: z.string().min(1).max(255).default("upload").describe("The file's name. It is never opened."),
  inputFormat: z.enum(INPUT_FORMATS).optional(),
  urlColumn: Column,
  htmlColumn: Column,
  textColumn: Column,
  titleColumn: Column,
  idColumn: Column,
  sheet: z.string().max(255).optional(),
  encoding: z.string().max(50).optional(),
  keepColumns: Flag.default(true).describe("Carry the table's own columns into the results."),
});
export type UploadQuery = z.infer<typeof UploadQuery>;

export const CrawlRequest = z.strictObject({
  seeds: z.array(Address).min(1).max(SERVER_LIMITS.crawlSeeds),
  topics: TopicNames.optional().describe("Give these or `like`."),
  like: z.array(Address).min(1).max(20).optional().describe("Addresses of example pages."),
  maxPages: z.number().int().min(1).max(SERVER_LIMITS.crawlPages).default(500),
  maxDepth: z.number().int().min(0).optional().describe("The most links between a seed and a page."),
  scope: z.enum(SCOPES).optional().describe("Keep to the seeds' sites, hosts or paths."),
  languages: z.array(z.string().max(35)).max(50).optional().describe("ISO 639-1 codes."),
});
export type CrawlRequest = z.infer<typeof CrawlRequest>;

export const ExtendRequest = z.strictObject({
  maxPages: z.number().int().min(1).max(SERVER_LIMITS.crawlPages).describe("The new limit, over all runs."),
  seeds: z.array(Address).max(SERVER_LIMITS.crawlSeeds).optional().describe("Further seeds."),
});
export type ExtendRequest = z.infer<typeof ExtendRequest>;

export const Outcome = z.enum(OUTCOMES).describe("What became of an address that a crawl tried.");

const JOB_KINDS = ["batch", "crawl", "collect", "adapt", "reclassify"] as const;
export const JOB_STATES = ["queued", "running", "done", "stopped", "failed"] as const;

const AnyJob = z.object({
  id: z.number(),
  state: z.enum(JOB_STATES),
  name: z.string(),
  done: z.number().describe("Rows or pages so far."),
  total: z.number().optional().describe("For a crawl, the most that it may fetch."),
  error: Failure.optional(),
  waitingForNetwork: z.literal(true).optional().describe("Every request fails, so the job pauses until one works."),
  createdAt: Time,
  updatedAt: Time,
});

export const BatchCounts = z.object({
  statuses: z.array(z.object({ id: z.string(), count: z.number() })),
  topics: z
    .array(z.object({ id: z.string(), name: z.string(), count: z.number() }))
    .describe("Rows by their best topic, the commonest first."),
});
export type BatchCounts = z.infer<typeof BatchCounts>;

export const BatchJob = AnyJob.extend({
  kind: z.literal("batch"),
  columns: z.string().optional().describe("Which columns of the table were read, in words."),
  model: z
    .object({ id: z.number(), name: z.string(), categories: z.array(z.object({ id: z.number(), name: z.string() })) })
    .optional()
    .describe("The category set whose model answers, as it was when the batch began."),
  ...BatchCounts.shape,
});
export type BatchJob = z.infer<typeof BatchJob>;

export const CrawlJob = AnyJob.extend({
  kind: z.literal("crawl"),
  request: CrawlRequest,
  reason: z.string().optional().describe("Why it is done, as a sentence."),
  relevant: z.number().describe("Pages on the topic."),
  harvest: z.array(z.object({ pages: z.number(), relevant: z.number() })).describe("Running totals."),
  latest: z
    .array(
      z.object({ url: z.string(), title: z.string().optional(), relevant: z.boolean(), outcome: Outcome.optional() }),
    )
    .describe("The last few pages, newest first."),
  unread: z
    .array(z.object({ role: z.enum(["seed", "example"]), url: z.string(), code: z.string(), reason: z.string() }))
    .optional()
    .describe("The seeds and examples that could not be read, and why."),
});
export type CrawlJob = z.infer<typeof CrawlJob>;

export const CollectJob = AnyJob.extend({ kind: z.literal("collect") }).describe("Reads a category set's pages.");
export type CollectJob = z.infer<typeof CollectJob>;

export const ModelJob = AnyJob.extend({
  kind: z.enum(["adapt", "reclassify"]),
  adaptation: Adaptation.optional().describe("Once the adapted model is in use; it then judges the stored pages."),
  changed: z.number().optional().describe("Stored pages that got another topic. Corrected ones never do."),
  changes: z.array(PageChange).optional().describe("The first 1,000 of them."),
});
export type ModelJob = z.infer<typeof ModelJob>;

export const Job = z.union([BatchJob, CrawlJob, CollectJob, ModelJob]).meta({ id: "Job" });
export type Job = z.infer<typeof Job>;

export const JobsQuery = PagingQuery.extend({ kind: z.enum(JOB_KINDS).optional() });
