import { get, post, remove, send } from "./request.js";
import type * as T from "./types.js";
import type { Query } from "./with-query.js";

/** The routes of batches, crawls and other jobs. */
export const jobsApi = {
  startBatch: (file: File, query: Partial<T.UploadQuery>): Promise<T.BatchJob> =>
    post("/batches", file, { ...query, name: file.name }),
  startCrawl: (crawl: T.CrawlRequest): Promise<T.CrawlJob> => post("/crawls", crawl),
  jobs: (query: Query): Promise<T.Listing<T.Job>> => get("/jobs", query),
  job: (id: number): Promise<T.Job> => get(`/jobs/${id}`),
  stopJob: (id: number): Promise<T.Job> => post(`/jobs/${id}/stop`),
  resumeJob: (id: number): Promise<T.Job> => post(`/jobs/${id}/resume`),
  deleteJob: (id: number): Promise<void> => remove(`/jobs/${id}`),
  results: async (id: number, format: string): Promise<Blob> =>
    (await send("GET", `/jobs/${id}/results`, { query: { format } })).blob(),
};
