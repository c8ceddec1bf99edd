import { siteOf } from "../page/address.js";
import { correctionsFor } from "./corrections.js";
import { judgeSite, type SitePage } from "./judge-site.js";
import { correctedJudgement } from "./judgement.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { chunks } from "./sql/chunks.js";
import { insertRows } from "./sql/insert-rows.js";
import type { PageRow, SiteRow, Tables } from "./tables.js";
import type { Writing } from "./writing.js";

/** Works out anew what some hosts are about. A host with neither a page nor a correction is dropped. */
export async function refreshSites(writing: Writing, hosts: Iterable<string | null>): Promise<void> {
  const named = [...new Set(hosts)].filter((host) => host !== null);
  for (const some of chunks(named, DIRECTORY_LIMITS.pagesPerWrite)) await refreshBatch(writing, some);
}

async function refreshBatch({ db, taxonomy }: Writing, hosts: string[]): Promise<void> {
  const corrections = await correctionsFor(
    db,
    hosts.map((host) => ({ host })),
  );
  const pages = db.selectFrom("pages").selectAll();
  const fronts = await pages.where("host", "in", hosts).where("is_front", "=", 1).execute();
  const sites: SiteRow[] = [];
  const topicRows: Tables["site_topics"][] = [];
  for (const [at, host] of hosts.entries()) {
    const front = fronts
      .filter((page) => page.host === host)
      .map(sitePage)
      .sort((a, b) => preference(b) - preference(a) || b.row.checked_at - a.row.checked_at)[0];
    const newest = pages.where("host", "=", host).where("is_front", "=", 0).orderBy("id", "desc");
    const inner = front?.result.status === "ok" ? [] : await newest.limit(DIRECTORY_LIMITS.pagesPerVerdict).execute();
    const correction = corrections[at];
    if (!front && inner.length === 0 && correction?.target !== host) continue;
    const topics = correction?.topics.map((id) => taxonomy.topic(id, 1));
    const { site, page } = judgeSite({ host, front, inner: inner.map(sitePage), correction: topics }, taxonomy);
    const domain = siteOf(`http://${host}`) ?? host;
    sites.push({ host, domain, page_id: page?.row.id ?? null, verdict: JSON.stringify(site) });
    for (const [topic, score] of site.scores) topicRows.push({ host, topic, score });
  }
  await db.deleteFrom("sites").where("host", "in", hosts).execute();
  await db.deleteFrom("site_topics").where("host", "in", hosts).execute();
  await insertRows(db, "sites", sites);
  await insertRows(db, "site_topics", topicRows);
}

function sitePage(row: PageRow): SitePage {
  return { row, ...correctedJudgement(row) };
}

/** A host can have several front pages: `/`, `/index.html`, other ports. */
function preference({ result }: SitePage): number {
  return Number(result.status === "ok") + Number(result.corrected === true);
}
