import { request, send } from "./request.js";
import type * as T from "./types.js";
import type { Query } from "./with-query.js";

/** What `POST /v1/explain` takes. */
export type Subject = File | { url: string } | { html: string } | { text: string };

const get = <Answer>(path: string, query?: Query, signal?: AbortSignal): Promise<Answer> =>
  request("GET", path, { query, signal });
const post = <Answer>(path: string, body?: object, query?: Query): Promise<Answer> =>
  request("POST", path, { body, query });
const remove = (path: string): Promise<void> => request("DELETE", path);

/** The routes that the app calls. */
export const api = {
  server: (token?: string): Promise<T.ServerInfo> => request("GET", "/server", { token }),
  taxonomy: (query: Query): Promise<T.TaxonomyAnswer> => get("/taxonomy", query),

  explain(body: Subject, query: Query, signal?: AbortSignal): Promise<T.Explanation> {
    const name = body instanceof File ? body.name : undefined;
    return request("POST", "/explain", { body, query: { ...query, name }, signal });
  },
  store: (url: string): Promise<T.Result> => post("/classify", { url }, { store: true }),

  sites: (query: Query, signal: AbortSignal): Promise<T.Listing<T.Site>> => get("/sites", query, signal),
  search: (query: Query, signal: AbortSignal): Promise<T.SearchAnswer> => get("/search", query, signal),
  pages: (query: Query, signal: AbortSignal): Promise<T.Listing<T.StoredPage>> => get("/pages", query, signal),
  page: (id: number, signal: AbortSignal): Promise<T.PageDetail> => get(`/pages/${id}`, {}, signal),

  corrections: (query: Query): Promise<T.Listing<T.Correction>> => get("/corrections", query),
  correct: (correction: T.CorrectionRequest): Promise<T.Correction> => post("/corrections", correction),
  undoCorrection: (id: number): Promise<void> => remove(`/corrections/${id}`),

  hiddenSites: (query: Query): Promise<T.Listing<T.HiddenSite>> => get("/hidden-sites", query),
  hide: (address: string): Promise<void> => post("/hidden-sites", { address }),
  unhide: (host: string): Promise<void> => remove(`/hidden-sites/${encodeURIComponent(host)}`),

  model: (): Promise<T.ModelInfo> => get("/model"),
  adapt: (): Promise<T.ModelJob> => post("/model/adapt"),
  rollBack: (): Promise<T.ModelJob> => post("/model/rollback"),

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

  submit: (site: T.SubmissionRequest): Promise<{ url: string }> => post("/submissions", site),
  submissions: (query: Query): Promise<T.Listing<T.Submission>> => get("/submissions", query),
  accept: (id: number, topics?: string[], replace?: boolean): Promise<T.AcceptAnswer> =>
    post(`/submissions/${id}/accept`, { topics, replace }),
  reject: (id: number): Promise<void> => remove(`/submissions/${id}`),
};
