import { expect } from "vitest";
import type { TestServer } from "./start-server.js";
import { labelledPages } from "./training-pages.js";

/** Page N of a set made of them is row N - 1. */
export const SET_ROWS = labelledPages(15).map((row, at) => ({ ...row, id: `row-${at + 1}` }));
export const TYPED_LIST = "Sports/Tennis: racket, volley\nSports/Football\nCooking\nBanking";

export const jsonLines = (rows: readonly object[]) => rows.map((row) => JSON.stringify(row)).join("\n");

export function uploadSet(server: TestServer, file: string | Uint8Array, query = "name=pages.jsonl") {
  return server.post(`/v1/category-sets?${query}`, file, { "content-type": "application/octet-stream" });
}

/** A client of one set. */
export function setAt(server: TestServer, id: number) {
  const path = `/v1/category-sets/${id}`;
  return {
    id,
    path,
    get: async (rest = "") => (await server.get(path + rest)).body,
    async change(change: object) {
      const { status, body } = await server.post(`${path}/changes`, change);
      expect(status, body.error?.message).toBe(200);
      return body;
    },
  };
}

/** A set whose pages have been read; by default with the categories that they were made from. */
export async function readySet(server: TestServer, list: string | null = TYPED_LIST) {
  const { body } = await uploadSet(server, jsonLines(SET_ROWS));
  expect(await server.job(body.id)).toMatchObject({ state: "done" });
  const set = setAt(server, body.id);
  if (list) await set.change({ action: "list", text: list });
  return set;
}
