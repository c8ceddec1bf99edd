import { get } from "./request.js";
import type * as T from "./types.js";
import type { Query } from "./with-query.js";

/** The routes that read the directory. */
export const directoryApi = {
  sites: (query: Query, signal: AbortSignal): Promise<T.Listing<T.Site>> => get("/sites", query, signal),
  search: (query: Query, signal: AbortSignal): Promise<T.SearchAnswer> => get("/search", query, signal),
  similar: (query: Query, signal: AbortSignal): Promise<T.SimilarAnswer> => get("/similar", query, signal),
  pages: (query: Query, signal: AbortSignal): Promise<T.Listing<T.StoredPage>> => get("/pages", query, signal),
  page: (id: number, signal: AbortSignal): Promise<T.PageDetail> => get(`/pages/${id}`, {}, signal),
};
