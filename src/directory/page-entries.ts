import type { PageEntry } from "./page-record.js";
import type { Writing } from "./put-pages.js";
import { writeSketches } from "./similar/sketches.js";
import { insertRows } from "./sql/insert-rows.js";

/** Makes pages findable by their words, their links and their vectors. They must have no entries yet. */
export async function addEntries(
  { db, index }: Writing,
  entries: readonly (PageEntry & { id: number })[],
): Promise<void> {
  await insertRows(
    db,
    "page_texts",
    entries.map(({ id, language, titleTerms, vector, sequence, passages }) => ({
      page_id: id,
      language,
      title_terms: titleTerms,
      embedding: vector ? new Uint8Array(vector) : null,
      sequence,
      passages,
    })),
  );
  await insertRows(
    db,
    "page_links",
    entries.map(({ id, links }) => ({ page_id: id, is_indexed: 0, links })),
  );
  await writeSketches(db, entries);
  await index.add(entries);
}

export async function removeEntries({ db, index }: Writing, ids: readonly number[]): Promise<void> {
  for (const table of ["page_texts", "page_links", "links"] as const) {
    await db.deleteFrom(table).where("page_id", "in", ids).execute();
  }
  await writeSketches(
    db,
    ids.map((id) => ({ id, vector: undefined })),
  );
  await index.remove(ids);
}
