import { sql } from "kysely";
import { withoutCredentials } from "../core/credentials.js";
import { UsageError } from "../core/errors.js";
import { lineageOf } from "../core/model/label-tree.js";
import { type Address, parseAddress, siteOf, withoutWww } from "../core/page/address.js";
import { type Correction, correctionOf, hostLineage, targetHash, targetHashesOf } from "./corrections.js";
import { finalUrlOf } from "./judgement.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { keyHash, nameOfKey, placeOf, placeOfUrl } from "./page-place.js";
import { putPages, type Writing } from "./put-pages.js";
import { refreshSites } from "./refresh-sites.js";
import { removeContents } from "./save-pages.js";
import { takeNumbers } from "./settings.js";
import { chunks } from "./sql/query-values.js";
import type { PageRow, Sql } from "./tables.js";

export type Scope = Correction["scope"];
export type Target = Pick<Correction, "scope" | "target">;

const NAMED_CHOICES = 5;

/** What an address or a stored page's id means: see `targetsOf`. */
export async function targetOf(db: Sql, typed: string, scope?: Scope): Promise<Target> {
  return (await targetsOf(db, typed, scope))[0]!;
}

/**
 * What an address may mean, the likeliest first. A name such as `example.com` is the site with its subdomains, and
 * `www.example.com` that host alone. A URL is one page, even the front page, and so is a stored page's id.
 */
async function targetsOf(db: Sql, typed: string, scope?: Scope): Promise<Target[]> {
  const key = (scope ?? "page") === "page" ? await keyOfId(db, typed) : undefined;
  if (key !== undefined) return [{ scope: "page", target: key }];
  const address = parseAddress(typed);
  // A bare word is more likely a topic in the wrong place than a host.
  if (!address || (address.bare && !/[.:]|^localhost/i.test(address.url.host))) {
    const shown = withoutCredentials(typed);
    throw new UsageError("invalid-address", `"${shown.slice(0, 200)}" is not an address or a stored page's id.`, {
      value: shown,
      remedy: "Give a host such as example.com, or a page's URL.",
    });
  }
  const place = placeOfUrl(address.url);
  const scopes = scope ? [scope] : place.isFront ? scopesOfFront(address) : ["page" as const];
  return scopes.map((scope) => ({ scope, target: scope === "page" ? place.key : place.host! }));
}

function scopesOfFront({ url, bare }: Address): Scope[] {
  if (!bare || url.pathname !== "/") return ["page", "host", "site"];
  return withoutWww(url.hostname) === url.hostname ? ["site", "host", "page"] : ["host", "site", "page"];
}

/** The key of the stored page that has an id, given alone or as `ID in ORIGIN`. */
export async function keyOfId(db: Sql, typed: string): Promise<string | undefined> {
  const { key } = placeOf({ id: typed })!;
  const pages = db.selectFrom("pages").select("url_key");
  if (await pages.where("url_hash", "=", keyHash(key)).executeTakeFirst()) return key;
  const start = placeOf({ id: typed }, "")!.key;
  const withId = pages
    .where("host", "is", null)
    .where(sql`substr(url_key, 1, ${sql.lit([...start].length)})`, "=", start);
  const keys = (await withId.orderBy("id").limit(NAMED_CHOICES).execute()).map((row) => row.url_key);
  if (keys.length < 2) return keys[0];
  throw new UsageError("ambiguous-id", `Pages of several inputs have the id "${nameOfKey(key)!.slice(0, 200)}".`, {
    value: nameOfKey(key),
    remedy: `Name its input too: ${keys.map((one) => `"${nameOfKey(one)}"`).join(" or ")}.`,
  });
}

export async function addCorrection(writing: Writing, target: Target, typed: readonly string[]): Promise<Correction> {
  const { db, taxonomy } = writing;
  if (typed.length === 0) {
    throw new UsageError("unknown-topic", "A correction needs a topic.", { remedy: "Give at least one topic's id." });
  }
  const ids = [...new Set(typed.map((topic) => taxonomy.resolve(topic)))];
  const topics = ids.filter((id) => !ids.some((other) => other !== id && lineageOf(other).includes(id)));
  const row = {
    id: await takeNumbers(db, "next_correction", 1),
    ...target,
    target_hash: targetHash(target.scope, target.target),
    topics: JSON.stringify(topics),
    created_at: Date.now(),
  };
  await db.insertInto("corrections").values(row).execute();
  await reapply(writing, target);
  return correctionOf(row);
}

/** Removes a correction by its id, or an address's newest one. An earlier one is then in force again. */
export async function removeCorrection(
  writing: Writing,
  which: string | number,
  scope?: Scope,
): Promise<Correction | undefined> {
  const all = writing.db.selectFrom("corrections").selectAll();
  const targets = typeof which === "number" ? [] : await targetsOf(writing.db, which, scope);
  const hashes = targets.map((one) => targetHash(one.scope, one.target));
  const query = typeof which === "number" ? all.where("id", "=", which) : all.where("target_hash", "in", hashes);
  const rows = await query.orderBy("id", "desc").execute();
  const row = rows.find(({ target_hash }) => target_hash === hashes[0]) ?? rows[0];
  if (!row) return undefined;
  await writing.db.deleteFrom("corrections").where("id", "=", row.id).execute();
  await reapply(writing, row);
  return correctionOf(row);
}

/** Hides a site from visitors, or shows it again, and says whether that was a change. */
export async function setHidden(writing: Writing, host: string, isHidden: boolean): Promise<boolean> {
  const { db } = writing;
  const known = await db.selectFrom("hidden_sites").select("host").where("host", "=", host).executeTakeFirst();
  if (isHidden === (known !== undefined)) return false;
  if (isHidden) await db.insertInto("hidden_sites").values({ host, created_at: Date.now() }).execute();
  else await db.deleteFrom("hidden_sites").where("host", "=", host).execute();
  await reapply(writing, { scope: "site", target: host });
  return true;
}

/** The ids of the stored pages that a target covers, and their hosts. */
export async function coveredBy(
  db: Sql,
  { scope, target }: Target,
  limit?: number,
): Promise<{ ids: number[]; hosts: string[] }> {
  const pages = db.selectFrom("pages").select(["id", "host"]);
  if (scope === "page") {
    const page = await pages.where("url_hash", "=", keyHash(target)).executeTakeFirst();
    return { ids: page ? [page.id] : [], hosts: page?.host ? [page.host] : [] };
  }
  const hosts = await hostsOf(db, { scope, target });
  const wanted = limit === undefined ? pages : pages.orderBy("is_front", "desc").orderBy("id").limit(limit);
  const ids: number[] = [];
  for (const some of chunks(hosts)) for (const { id } of await wanted.where("host", "in", some).execute()) ids.push(id);
  return { ids: ids.slice(0, limit), hosts };
}

/** The hosts that a host's or a site's correction covers: itself, and for a site the known ones below it. */
export async function hostsOf(db: Sql, { scope, target }: Target): Promise<string[]> {
  if (scope !== "site") return [target];
  const domain = siteOf(`http://${target}`) ?? target;
  const sites = await db.selectFrom("sites").select("host").where("domain", "=", domain).execute();
  const hosts = new Set([target, ...sites.map((site) => site.host)]);
  return [...hosts].filter((host) => hostLineage(host).includes(target));
}

/** The stored pages whose visits ended at a target. No index has those addresses, so this reads through the pages. */
async function leadingTo(db: Sql, { scope, target }: Target): Promise<Pick<PageRow, "id" | "host">[]> {
  const host = placeOf({ url: target })?.host;
  if (!host) return [];
  const pages = db.selectFrom("pages").select(["id", "host", "judgement"]);
  const likely = await pages.where("judgement", "like", `%"finalUrl":"%${host}%`).execute();
  const hash = targetHash(scope, target);
  return likely.filter((page) =>
    targetHashesOf({ finalUrl: finalUrlOf(page) })
      .flat()
      .includes(hash),
  );
}

async function reapply(writing: Writing, target: Target): Promise<void> {
  const covered = await coveredBy(writing.db, target);
  const leading = await leadingTo(writing.db, target);
  const ids = new Set([...covered.ids, ...leading.map((page) => page.id)]);
  for (const some of chunks(ids, DIRECTORY_LIMITS.pagesPerWrite)) {
    await putPages(writing, await writing.db.selectFrom("pages").selectAll().where("id", "in", some).execute());
  }
  await refreshSites(writing, [...covered.hosts, ...leading.map((page) => page.host)]);
}

/** The copies of pages that the server's category sets keep. */
type Copies = { category_pages: { directory_page: number | null } };

/** Removes a target's pages, and says how many they were. */
export async function forget(writing: Writing, target: Target): Promise<number> {
  const { db } = writing;
  const { ids, hosts } = await coveredBy(db, target);
  for (const some of chunks(ids)) {
    await removeContents(writing, some);
    await db.deleteFrom("page_topics").where("page_id", "in", some).execute();
    await db.deleteFrom("page_keys").where("page_id", "in", some).execute();
    await db.deleteFrom("page_ranks").where("page_id", "in", some).execute();
    await db.deleteFrom("public_pages").where("id", "in", some).execute();
    await db.withTables<Copies>().deleteFrom("category_pages").where("directory_page", "in", some).execute();
    await db.deleteFrom("pages").where("id", "in", some).execute();
  }
  await refreshSites(writing, hosts);
  return ids.length;
}
