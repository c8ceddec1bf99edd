import type { Result } from "../result.js";
import { type Judgement, judgementOf } from "./judgement.js";
import { keyHash } from "./key-hash.js";
import type { PagePlace } from "./page-place.js";
import type { PageRecord } from "./page-record.js";
import type { Provenance } from "./provenance.js";
import { putPages } from "./put-pages.js";
import { refreshSites } from "./refresh-sites.js";
import { takeNumbers } from "./settings.js";
import { insertRows } from "./sql/insert-rows.js";
import type { PageRow } from "./tables.js";
import type { Writing } from "./writing.js";

export interface PageToSave {
  place: PagePlace;
  result: Result;
  record: PageRecord | undefined;
  provenance: Provenance;
  modelId: string;
}

/** Saves one batch of pages, and gives each one's row as it then stands. */
export async function savePages(writing: Writing, pages: readonly PageToSave[]): Promise<PageRow[]> {
  const { db, taxonomy, index } = writing;
  const hashes = pages.map((page) => keyHash(page.place.key));
  const read = async (): Promise<Map<string, PageRow>> => {
    const stored = await db.selectFrom("pages").selectAll().where("url_hash", "in", hashes).execute();
    return new Map(stored.map((row) => [row.url_hash, row]));
  };
  const rows = await read();
  const oldIds = new Set([...rows.values()].map((row) => row.id));
  let nextId = await takeNumbers(db, "next_page", new Set(hashes).size - rows.size);
  const records = new Map<number, PageRecord | undefined>();
  const now = Date.now();
  pages.forEach(({ place, result, record, modelId }, at) => {
    const old = rows.get(hashes[at]!);
    if (old && isPassingFailure(result) && (JSON.parse(old.judgement) as Judgement).result.status === "ok") {
      old.checked_at = now;
      return;
    }
    const id = old?.id ?? nextId++;
    // A result that comes without its page, as a site's verdict does, leaves the stored page in place.
    const kept = result.status === "ok" && !record ? old : undefined;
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
    });
  });
  await removeContents(
    writing,
    [...records.keys()].filter((id) => oldIds.has(id)),
  );
  await putPages(writing, [...rows.values()]);
  const added = [...records].flatMap(([id, record]) => (record ? [{ id, ...record }] : [])).sort((a, b) => a.id - b.id);
  await insertRows(
    db,
    "page_contents",
    added.map(({ id, content }) => ({ page_id: id, ...content, gzipped: Buffer.from(content.gzipped) })),
  );
  const links = added.flatMap(({ id, links }) =>
    links.map(({ targetHash, anchor, role }) => ({ page_id: id, target_hash: targetHash, anchor, role })),
  );
  await insertRows(db, "links", links);
  await index.add(added);
  await refreshSites(
    writing,
    pages.map((page) => page.place.host),
  );
  const saved = await read();
  return hashes.map((hash) => saved.get(hash)!);
}

export async function removeContents({ db, index }: Writing, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await db.deleteFrom("page_contents").where("page_id", "in", ids).execute();
  await db.deleteFrom("links").where("page_id", "in", ids).execute();
  await index.remove(ids);
}

/** A visit that says nothing of the page, and so must not erase what is known of it. */
function isPassingFailure({ status, httpStatus = 0 }: Result): boolean {
  return status === "failed" || status === "blocked" || httpStatus >= 500;
}
