import { siteOf } from "../core/page/address.js";
import { keyHash, placeOf } from "./page-place.js";
import { chunks } from "./sql/query-values.js";
import { isEmpty } from "./sql/run-compiled.js";
import type { CorrectionRow, Sql } from "./tables.js";

/** One page; a host, with or without `www.`; or a host with its subdomains. */
export const CORRECTION_SCOPES = ["page", "host", "site"] as const;

export interface Correction {
  id: number;
  scope: (typeof CORRECTION_SCOPES)[number];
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

/**
 * The targets whose corrections hold for a place, the nearest first: the page, its hosts, then where it leads.
 * Those in one list are equally near.
 */
export function targetHashesOf({ key, host, finalUrl }: Place): string[][] {
  const reached = placeOf({ url: finalUrl });
  const hashesOf = (name: string): string[] =>
    name === host ? [targetHash("host", name), targetHash("site", name)] : [targetHash("site", name)];
  return [
    ...(key === undefined ? [] : [[targetHash("page", key)]]),
    ...(host ? hostLineage(host).map(hashesOf) : []),
    ...(reached ? targetHashesOf(reached) : []),
  ];
}

/** For each place, the correction in force: the newest for the nearest target that has one. */
export async function correctionsFor(db: Sql, places: readonly Place[]): Promise<(Correction | undefined)[]> {
  if (places.length > 1 && (await isEmpty(db, "corrections"))) return places.map(() => undefined);
  const candidates = places.map(targetHashesOf);
  const newest = new Map<string, Correction>();
  for (const hashes of chunks(new Set(candidates.flat(2)))) {
    const rows = await db.selectFrom("corrections").selectAll().where("target_hash", "in", hashes).execute();
    for (const row of rows.sort((a, b) => a.id - b.id)) newest.set(row.target_hash, correctionOf(row));
  }
  const newestOf = (hashes: string[]): Correction | undefined =>
    hashes.flatMap((hash) => newest.get(hash) ?? []).sort(newestFirst)[0];
  return candidates.map((lists) => lists.map(newestOf).find(Boolean));
}

/** The corrections in force, newest first. */
export async function listCorrections(db: Sql): Promise<Correction[]> {
  const newest = new Map<string, CorrectionRow>();
  for (const row of await db.selectFrom("corrections").selectAll().orderBy("id").execute()) {
    if (row.scope === "site") newest.delete(targetHash("host", row.target));
    newest.set(row.target_hash, row);
  }
  return [...newest.values()].map(correctionOf).sort(newestFirst);
}

function newestFirst(a: Correction, b: Correction): number {
  return b.id - a.id;
}
