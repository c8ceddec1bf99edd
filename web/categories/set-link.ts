import { type Query, withQuery } from "../api/with-query.js";

export type SetTab = "label" | "pages" | "score" | "use" | "start";

/** Without a tab, it leads to the set's categories. */
export function setLink({ id }: { id: number }, tab?: SetTab, query: Query = {}): string {
  return withQuery(`/categories/${id}`, { tab, ...query });
}

/** The number of a set, a category or a page, as it stands in an address. */
export function numberIn(text: string | null): number | undefined {
  return text !== null && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}
