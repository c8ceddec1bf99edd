import type {
  CategoryChange,
  CategorySet,
  FileSetQuery,
  SetPage,
  SetReport,
} from "../../src/server/schemas/categories.js";
import { get, post, remove, request, send } from "./request.js";
import type { Listing } from "./types.js";
import type { Query } from "./with-query.js";

export type {
  CategoryChange,
  CategorySet,
  FileSetQuery,
  HeldOutScore,
  OwnCategory,
  PageCard,
  SetPage,
  SetReport,
} from "../../src/server/schemas/categories.js";

const SETS = "/category-sets";
/** More than a server keeps. */
const ALL = { limit: 100 };

/** The routes of a user's own categories. */
export const categoriesApi = {
  sets: async (): Promise<CategorySet[]> => (await get<Listing<CategorySet>>(SETS, ALL)).items,
  fromFile: (file: File, query: Partial<FileSetQuery>): Promise<CategorySet> =>
    post(SETS, file, { ...query, name: file.name }),
  fromDirectory: (topic: string | undefined): Promise<CategorySet> => post(`${SETS}/from-directory`, { topic }),
  set: (id: number): Promise<CategorySet> => get(`${SETS}/${id}`),
  rename: (id: number, name: string): Promise<CategorySet> => request("PATCH", `${SETS}/${id}`, { body: { name } }),
  delete: (id: number): Promise<void> => remove(`${SETS}/${id}`),

  change: (id: number, change: CategoryChange): Promise<CategorySet> => post(`${SETS}/${id}/changes`, change),
  undo: (id: number, revision: number): Promise<CategorySet> => request("DELETE", `${SETS}/${id}/changes/${revision}`),
  report: (id: number): Promise<SetReport> => get(`${SETS}/${id}/report`),
  pages: (id: number, query: Query): Promise<Listing<SetPage>> => get(`${SETS}/${id}/pages`, query),
  page: (id: number, page: number): Promise<SetPage> => get(`${SETS}/${id}/pages/${page}`),
  file: async (id: number, which: string): Promise<Blob> => (await send("GET", `${SETS}/${id}/${which}`)).blob(),
};
