import { hostLineage, type Place } from "./corrections.js";
import { placeOf } from "./page-place.js";
import { chunks } from "./sql/query-values.js";
import { isEmpty } from "./sql/run-compiled.js";
import type { Sql } from "./tables.js";

export interface HiddenSite {
  host: string;
  createdAt: number;
}

/** Newest first. */
export function listHiddenSites(db: Sql): Promise<HiddenSite[]> {
  const sites = db.selectFrom("hidden_sites").select(["host", "created_at as createdAt"]);
  return sites.orderBy("created_at", "desc").orderBy("host").execute();
}

/** For each place, whether it lies on a hidden site or one of its subdomains, or leads to one. */
export async function areHidden(db: Sql, places: readonly Place[]): Promise<boolean[]> {
  if (places.length > 1 && (await isEmpty(db, "hidden_sites"))) return places.map(() => false);
  const candidates = places.map(({ host, finalUrl }) =>
    [host, placeOf({ url: finalUrl })?.host].flatMap((name) => (name ? hostLineage(name) : [])),
  );
  const hidden = new Set<string>();
  for (const hosts of chunks(new Set(candidates.flat()))) {
    const rows = await db.selectFrom("hidden_sites").select("host").where("host", "in", hosts).execute();
    for (const { host } of rows) hidden.add(host);
  }
  return candidates.map((hosts) => hosts.some((host) => hidden.has(host)));
}
