import { get, post, remove, request } from "./request.js";
import type * as T from "./types.js";
import type { Query } from "./with-query.js";

/** What `POST /v1/explain` takes. */
export type Subject = File | { url: string } | { html: string } | { text: string };

/** The routes that classify, correct and adapt. */
export const api = {
  server: (token?: string): Promise<T.ServerInfo> => request("GET", "/server", { token }),
  taxonomy: (query: Query): Promise<T.TaxonomyAnswer> => get("/taxonomy", query),
  suggestTopics: (q: string, signal: AbortSignal): Promise<T.TopicSuggestions> =>
    get("/taxonomy/suggestions", { q }, signal),

  explain(body: Subject, query: Query, signal?: AbortSignal): Promise<T.Explanation> {
    const name = body instanceof File ? body.name : undefined;
    return request("POST", "/explain", { body, query: { ...query, name }, signal });
  },
  classify: (url: string, query: Query, signal: AbortSignal): Promise<T.Result> =>
    request("POST", "/classify", { body: { url }, query, signal }),

  queuePlace: (mark: Query, signal: AbortSignal): Promise<T.QueuePlace> => get("/review", mark, signal),
  coverage: async (address: string, signal: AbortSignal): Promise<T.Coverage[]> =>
    (await get<T.CoverageAnswer>("/corrections/coverage", { address }, signal)).choices,
  corrections: (query: Query): Promise<T.Listing<T.Correction>> => get("/corrections", query),
  correct: (correction: T.CorrectionRequest): Promise<T.Correction> => post("/corrections", correction),
  undoCorrection: (id: number): Promise<void> => remove(`/corrections/${id}`),

  hiddenSites: (query: Query): Promise<T.Listing<T.HiddenSite>> => get("/hidden-sites", query),
  hide: (address: string): Promise<void> => post("/hidden-sites", { address }),
  unhide: (host: string): Promise<void> => remove(`/hidden-sites/${encodeURIComponent(host)}`),

  model: (): Promise<T.ModelInfo> => get("/model"),
  adapt: (): Promise<T.ModelJob> => post("/model/adapt"),
  rollBack: (): Promise<T.ModelJob> => post("/model/rollback"),

  submit: (site: T.SubmissionRequest): Promise<{ url: string }> => post("/submissions", site),
  submissions: (query: Query): Promise<T.Listing<T.Submission>> => get("/submissions", query),
  accept: (id: number, topics?: string[], replace?: boolean): Promise<T.AcceptAnswer> =>
    post(`/submissions/${id}/accept`, { topics, replace }),
  reject: (id: number): Promise<void> => remove(`/submissions/${id}`),
};
