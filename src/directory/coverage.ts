import { sql } from "kysely";
import { isIpHost } from "../core/page/address.js";
import { hostsOf, type Target, targetOf } from "./correct.js";
import { hostLineage, listCorrections } from "./corrections.js";
import { keyHash, nameOfKey, placeOf } from "./page-place.js";
import { chunks } from "./sql/query-values.js";
import type { Sql } from "./tables.js";

/** What a correction would cover of the directory as it is now. */
export interface Coverage extends Target {
  /** The stored pages under the target. */
  pages: number;
  /** The known hosts below it that it covers. */
  subdomains: number;
  /** Corrections of its pages and subdomains, which go on winning over it. */
  exceptions: number;
}

export async function coverageOf(db: Sql, { scope, target }: Target): Promise<Coverage> {
  const count = db.selectFrom("pages").select(sql<number>`count(*)`.as("pages"));
  if (scope === "page") {
    const { pages } = await count.where("url_hash", "=", keyHash(target)).executeTakeFirstOrThrow();
    return { scope, target, pages, subdomains: 0, exceptions: 0 };
  }
  const hosts = await hostsOf(db, { scope, target });
  let pages = 0;
  for (const some of chunks(hosts)) pages += (await count.where("host", "in", some).executeTakeFirstOrThrow()).pages;
  const exceptions = (await listCorrections(db)).filter((other) => {
    const host = other.target.includes(target) ? hostOf(other) : undefined;
    if (host === target) return other.scope === "page";
    return scope === "site" && host !== undefined && hostLineage(host).includes(target);
  });
  return { scope, target, pages, subdomains: hosts.length - 1, exceptions: exceptions.length };
}

/** The corrections that can be made from an address or a stored page's id, the narrowest first. */
export async function coverageChoices(db: Sql, typed: string): Promise<Coverage[]> {
  const page = await targetOf(db, typed, "page");
  const host = hostOf(page);
  const wider = host === undefined ? [] : isIpHost(host) ? (["host"] as const) : (["host", "site"] as const);
  const targets = [page, ...wider.map((scope) => ({ scope, target: host! }))];
  return Promise.all(targets.map((target) => coverageOf(db, target)));
}

function hostOf({ target }: Target): string | undefined {
  return nameOfKey(target) === undefined ? (placeOf({ url: target })?.host ?? undefined) : undefined;
}
