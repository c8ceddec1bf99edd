import { basename } from "node:path";
import { knownSites } from "../sites/known-sites.js";
import { insertRows } from "./sql/insert-rows.js";
import { chunks } from "./sql/query-values.js";
import type { Sql } from "./tables.js";

/** A list of hosts that was imported under a topic, a risk or both. */
export interface HostList {
  /** The full path of its file or folder, unless it was given a name. */
  name: string;
  topic: string | null;
  risk: string | null;
  hosts: number;
  importedAt: number;
}

/** A list's entry for a host or one above it. */
export interface ListEntry extends Pick<HostList, "topic" | "risk"> {
  host: string;
  /** The list's name without its folders, since visitors may be shown it. */
  list: string;
}

export interface ListChange {
  added: number;
  removed: number;
}

/** Makes these the list's hosts. Only what differs is written, so that a daily import holds up no other writer. */
export async function replaceHostList(
  db: Sql,
  { name, topic, risk }: Pick<HostList, "name" | "topic" | "risk">,
  hosts: ReadonlySet<string>,
): Promise<ListChange> {
  const facts = { topic, risk, hosts: hosts.size, imported_at: Date.now() };
  const earlierId = await idOf(db, name);
  if (earlierId === undefined) await insertRows(db, "host_lists", [{ name, ...facts }]);
  else await db.updateTable("host_lists").set(facts).where("id", "=", earlierId).execute();
  const id = (await idOf(db, name))!;
  const earlier = new Set(earlierId === undefined ? [] : await hostsOfLists(db, [id]));
  const gone = [...earlier].filter((host) => !hosts.has(host));
  for (const some of chunks(gone)) {
    await db.deleteFrom("listed_hosts").where("host", "in", some).where("list_id", "=", id).execute();
  }
  // In the order of the key, which every database writes fastest.
  const added = [...hosts].filter((host) => !earlier.has(host)).sort();
  await insertRows(
    db,
    "listed_hosts",
    added.map((host) => ({ host, list_id: id })),
  );
  return { added: added.length, removed: gone.length };
}

/** False where there is no such list. */
export async function removeHostList(db: Sql, name: string): Promise<boolean> {
  const id = await idOf(db, name);
  if (id === undefined) return false;
  await db.deleteFrom("listed_hosts").where("list_id", "=", id).execute();
  await db.deleteFrom("host_lists").where("id", "=", id).execute();
  return true;
}

export function listHostLists(db: Sql): Promise<(HostList & { id: number })[]> {
  const lists = db
    .selectFrom("host_lists")
    .select(["id", "name", "topic", "risk", "hosts", "imported_at as importedAt"]);
  return lists.orderBy("name").execute();
}

export async function hostsOfLists(db: Sql, ids: readonly number[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom("listed_hosts").select("host").where("list_id", "in", ids).execute();
  return rows.map(({ host }) => host);
}

/** The entries that hold for the first of a host's lineage, the nearest first. A tenant inherits none. */
export async function listEntriesFor(db: Sql, lineage: readonly string[]): Promise<ListEntry[]> {
  const listed = db.selectFrom("listed_hosts").innerJoin("host_lists", "id", "list_id").where("host", "in", lineage);
  const rows = await listed.select(["host", "name", "topic", "risk"]).orderBy("id").execute();
  if (rows.length === 0) return [];
  const shared = lineage.findIndex((host, at) => at > 0 && knownSites().isShared(host));
  return lineage
    .slice(0, shared < 0 ? undefined : shared)
    .flatMap((host) => rows.filter((row) => row.host === host))
    .map(({ name, ...entry }) => ({ ...entry, list: basename(name) }));
}

async function idOf(db: Sql, name: string): Promise<number | undefined> {
  return (await db.selectFrom("host_lists").select("id").where("name", "=", name).executeTakeFirst())?.id;
}
