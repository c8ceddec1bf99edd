import { parseAddress } from "../core/page/address.js";
import { type Correction, correctionsFor, hostLineage } from "./corrections.js";
import { type ListEntry, listEntriesFor } from "./host-lists.js";
import { correctedJudgement, scoresOf } from "./judgement.js";
import { keyHash, placeOfUrl } from "./page-place.js";
import type { Sql } from "./tables.js";
import { Taxonomy } from "./taxonomy.js";
import { type Site, type Verdict, verdictOf } from "./verdict.js";

export interface LookUp {
  host: string;
  /** The host itself, where the directory knows it. */
  site?: Site;
  /** The nearest known host above it in the same registrable domain. */
  parent?: Site;
  /** What is known of this very page, where the address has a path or a query. */
  page?: Verdict;
  /** What imported lists say of the host and those above it, the nearest first. */
  lists: ListEntry[];
  /** The correction in force for the address, which wins over all of the above. */
  correction?: Verdict;
}

/** What the directory knows of a URL, a host or `host:port`; undefined for other text. */
export async function lookUp(db: Sql, address: string): Promise<LookUp | undefined> {
  const url = parseAddress(address)?.url;
  if (!url) return undefined;
  const { key, isFront, host } = placeOfUrl(url);
  const hosts = hostLineage(host!);
  const pageQuery = db.selectFrom("pages").select(["judgement", "correction"]).where("url_hash", "=", keyHash(key));
  const [rows, [correction], page, lists] = await Promise.all([
    db.selectFrom("sites").select("verdict").where("host", "in", hosts).execute(),
    correctionsFor(db, [{ key, host }]),
    isFront ? undefined : pageQuery.executeTakeFirst(),
    listEntriesFor(db, hosts),
  ]);
  const sites = rows.map((row): Site => JSON.parse(row.verdict)).sort((a, b) => b.host.length - a.host.length);
  return {
    host: host!,
    site: sites.find((site) => site.host === host),
    // A correction of that host which does not hold here was made for that host alone.
    parent: sites.find((site) => site.host !== host && (correction || site.basis !== "correction")),
    page: page && verdictOf(correctedJudgement(page), "page"),
    lists,
    correction: correction && (await correctionVerdict(db, correction, sites)),
  };
}

async function correctionVerdict(db: Sql, correction: Correction, sites: Site[]): Promise<Verdict> {
  const site = correction.scope !== "page" ? sites.find(({ host }) => host === correction.target) : undefined;
  // The site's own host may have a newer correction, made for it alone.
  const stored = site?.topics.map(({ id }) => id).join() === correction.topics.join() ? site.topics : undefined;
  const taxonomy = stored ? undefined : await Taxonomy.read(db);
  const topics = stored ?? correction.topics.map((id) => taxonomy!.topic(id, 1));
  return { status: site?.status ?? "ok", topics, scores: scoresOf(topics), basis: "correction" };
}
