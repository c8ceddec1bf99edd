import type { BatchRows, CrawlPagesAnswer, ResultsQuery, UploadPreview } from "../../src/server/schemas/job-results.js";
import type { ExtendRequest } from "../../src/server/schemas/jobs.js";
import { get, post, remove, request, send } from "./request.js";
import type * as T from "./types.js";
import type { Query } from "./with-query.js";

export type { UploadPreview };
export type Outcome = CrawlPagesAnswer["outcomes"][number]["id"];
export type DownloadFormat = ResultsQuery["format"];

/** The routes of batches, crawls and other jobs. */
export const jobsApi = {
  startBatch: (file: File, query: Partial<T.UploadQuery>): Promise<T.BatchJob> =>
    post("/batches", file, { ...query, name: file.name }),
  previewBatch: (file: File, query: Partial<T.UploadQuery>, signal: AbortSignal): Promise<UploadPreview> =>
    request("POST", "/batches/preview", { body: file, query: { ...query, name: file.name }, signal }),
  rows: (id: number, query: Query): Promise<BatchRows> => get(`/jobs/${id}/rows`, query),
  startCrawl: (crawl: T.CrawlRequest): Promise<T.CrawlJob> => post("/crawls", crawl),
  crawledPages: (id: number, query: Query): Promise<CrawlPagesAnswer> => get(`/jobs/${id}/pages`, query),
  retryCrawl: (id: number): Promise<T.Job> => post(`/jobs/${id}/retry`),
  extendCrawl: (id: number, more: ExtendRequest): Promise<T.Job> => post(`/jobs/${id}/extend`, more),
  jobs: (query: Query): Promise<T.Listing<T.Job>> => get("/jobs", query),
  job: (id: number): Promise<T.Job> => get(`/jobs/${id}`),
  /** `id` is as it stands in an address. */
  async jobOfKind<Kind extends T.Job>(kind: Kind["kind"], id: string): Promise<Kind> {
    const job = /^\d+$/.test(id) ? await jobsApi.job(Number(id)) : undefined;
    if (job?.kind !== kind) throw new Error(`There is no such ${kind}.`);
    return job as Kind;
  },
  stopJob: (id: number): Promise<T.Job> => post(`/jobs/${id}/stop`),
  resumeJob: (id: number): Promise<T.Job> => post(`/jobs/${id}/resume`),
  deleteJob: (id: number): Promise<void> => remove(`/jobs/${id}`),
  results: async (id: number, query: Query): Promise<Blob> =>
    (await send("GET", `/jobs/${id}/results`, { query })).blob(),
};
