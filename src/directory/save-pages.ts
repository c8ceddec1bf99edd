import { hasContent, type Result } from "../core/result.js";
import type { Provenance } from "../pipeline/page-loader.js";
import { type Judgement, judgementOf } from "./judgement.js";
import { addEntries, removeEntries } from "./page-entries.js";
import { keyHash, type PagePlace, placeOf } from "./page-place.js";
import type { PageRecord } from "./page-record.js";
import { putPages, type Writing } from "./put-pages.js";
import { refreshSites } from "./refresh-sites.js";
import { takeNumbers } from "./settings.js";
import { insertRows } from "./sql/insert-rows.js";
import type { PageRow, Sql } from "./tables.js";

export interface PageToSave {
  place: PagePlace;
  result: Result;
  record: PageRecord | undefined;
  provenance: Provenance;
  modelId: string;
}

/** Saves one batch of pages, and gives each one's row as it then stands. */
export async function savePages(writing: Writing, pages: readonly PageToSave[]): Promise<PageRow[]> {
  const { db, taxonomy } = writing;
  const places = await placesOf(db, pages);
  const hashes = places.map((place) => keyHash(place.key));
  const stored = await db.selectFrom("pages").selectAll().where("url_hash", "in", hashes).execute();
  const rows = new Map(stored.map((row) => [row.url_hash, row]));
  const oldIds = new Set(stored.map((row) => row.id));
  let nextId = await takeNumbers(db, "next_page", new Set(hashes).size - rows.size);
  const records = new Map<number, PageRecord | undefined>();
  const now = Date.now();
  pages.forEach(({ result, record, provenance, modelId }, at) => {
    const place = places[at]!;
    const old = rows.get(hashes[at]!);
    if (old && !hasContent(result) && !isGone(result) && hasContent((JSON.parse(old.judgement) as Judgement).result)) {
      old.checked_at = now;
      return;
    }
    const id = old?.id ?? nextId++;
    // A result that comes without its page, as a site's verdict does, leaves the stored page in place.
    const kept = hasContent(result) && !record ? old : undefined;
    if (!kept) records.set(id, record);
    rows.set(hashes[at]!, {
      id,
      url_hash: hashes[at]!,
      url_key: place.key,
      host: place.host,
      is_front: Number(place.isFront),
      judgement: JSON.stringify(judgementOf(result, taxonomy)),
      correction: null,
      certainty: null,
      summary: record?.summary ?? kept?.summary ?? "",
      content_hash: record?.contentHash ?? kept?.content_hash ?? null,
      model_id: modelId,
      checked_at: now,
      is_private: kept && kept.is_private !== 0 ? kept.is_private : privacyOf(result, provenance),
    });
  });
  await removeContents(
    writing,
    [...records.keys()].filter((id) => oldIds.has(id)),
  );
  const put = await putPages(writing, [...rows.values()], [...oldIds]);
  const added = [...records].flatMap(([id, record]) => (record ? [{ id, ...record }] : [])).sort((a, b) => a.id - b.id);
  await insertRows(
    db,
    "page_contents",
    added.map(({ id, content }) => ({ page_id: id, ...content })),
  );
  await addEntries(
    writing,
    added.map(({ id, entry }) => ({ id, ...entry })),
  );
  await refreshSites(
    writing,
    pages.map((page) => page.place.host),
  );
  const saved = new Map(put.map((row) => [row.url_hash, row]));
  return hashes.map((hash) => saved.get(hash)!);
}

export async function removeContents(writing: Writing, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await writing.db.deleteFrom("page_contents").where("page_id", "in", ids).execute();
  await removeEntries(writing, ids);
}

/** Any other answer may be a passing fault, and must not erase what is known of a page. */
function isGone({ status, httpStatus }: Result): boolean {
  return status === "parked" || httpStatus === 404 || httpStatus === 410;
}

function privacyOf({ finalUrl }: Result, { isPrivate, hadCredentials }: Provenance): PageRow["is_private"] {
  if (isPrivate || hadCredentials) return 1;
  return isPrivate === undefined && finalUrl !== undefined ? null : 0;
}

/** A row that was stored under its id alone stays there, with its corrections, when the same text comes from a file. */
async function placesOf(db: Sql, pages: readonly PageToSave[]): Promise<PagePlace[]> {
  const plain = pages.map(({ place, result }) => (place.host === null && placeOf(result)) || place);
  const hashes = plain.filter((place) => place.host === null).map((place) => keyHash(place.key));
  if (hashes.length === 0) return plain;
  const rows = await db
    .selectFrom("pages")
    .select(["url_key", "content_hash"])
    .where("url_hash", "in", hashes)
    .execute();
  const contents = new Map(rows.map((row) => [row.url_key, row.content_hash]));
  return pages.map(({ place, record }, at) =>
    record && contents.get(plain[at]!.key) === record.contentHash ? plain[at]! : place,
  );
}
