import { siteOf } from "../core/page/address.js";
import { keyHash, placeOf } from "./page-place.js";
import { chunks } from "./sql/query-values.js";
import type { CorrectionRow, Sql } from "./tables.js";

export interface Correction {
  id: number;
  scope: "page" | "site";
  /** A host, or an address as `urlKey` writes it. */
  target: string;
  topics: string[];
  createdAt: number;
}

/** A page, a site or both, by their keys. */
export interface Place {
  key?: string;
  host?: string | null;
  /** Where a visit ended, after any redirects. */
  finalUrl?: string;
}

export function correctionOf({ id, scope, target, topics, created_at }: CorrectionRow): Correction {
  return { id, scope, target, topics: JSON.parse(topics), createdAt: created_at };
}

export function targetHash(scope: Correction["scope"], target: string): string {
  return keyHash(`${scope} ${target}`);
}

/** A host and those above it, as far as its registrable domain. */
export function hostLineage(host: string): string[] {
  const domain = siteOf(`http://${host}`) ?? host;
  const hosts = [host];
  for (let above = host; above.length > domain.length && above.includes("."); hosts.push(above)) {
    above = above.slice(above.indexOf(".") + 1);
  }
  return hosts;
}

/** The targets whose corrections hold for a place, the nearest first: the page, its hosts, then where it leads. */
export function targetHashesOf({ key, host, finalUrl }: Place): string[] {
  const reached = placeOf({ url: finalUrl });
  return [
    ...(key === undefined ? [] : [targetHash("page", key)]),
    ...(host ? hostLineage(host).map((above) => targetHash("site", above)) : []),
    ...(reached ? targetHashesOf(reached) : []),
  ];
}

/** For each place, the correction in force: the newest for the nearest target that has one. */
export async function correctionsFor(db: Sql, places: readonly Place[]): Promise<(Correction | undefined)[]> {
  const candidates = places.map(targetHashesOf);
  const newest = new Map<string, Correction>();
  for (const hashes of chunks(new Set(candidates.flat()))) {
    const rows = await db.selectFrom("corrections").selectAll().where("target_hash", "in", hashes).execute();
    for (const row of rows.sort((a, b) => a.id - b.id)) newest.set(row.target_hash, correctionOf(row));
  }
  return candidates.map((hashes) => hashes.map((hash) => newest.get(hash)).find(Boolean));
}

/** The corrections in force, newest first. */
export async function listCorrections(db: Sql): Promise<Correction[]> {
  const rows = await db.selectFrom("corrections").selectAll().orderBy("id").execute();
  const newest = new Map(rows.map((row) => [row.target_hash, row]));
  return [...newest.values()].map(correctionOf).sort((a, b) => b.id - a.id);
}
