import { type SelectQueryBuilder, sql } from "kysely";
import { siteOf } from "../core/page/address.js";
import { hasContent } from "../core/result.js";
import { correctionsFor } from "./corrections.js";
import { judgeSite, SITE_PAGE_COLUMNS, type SitePage } from "./judge-site.js";
import { correctedJudgement } from "./judgement.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { AUDIENCE_TABLES, type Audience, isShown } from "./public-page.js";
import type { Writing } from "./put-pages.js";
import { insertRows } from "./sql/insert-rows.js";
import { chunks } from "./sql/query-values.js";
import { runCompiled } from "./sql/run-compiled.js";
import type { SiteRow, Sql, Tables } from "./tables.js";

type ListedPage = SitePage["row"] & { public_id: number | null };
type Judged = ReturnType<typeof judgeSite> & { isAllPublic: boolean };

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
  const fronts = await pagesOf(db, true).select("host").where("host", "in", hosts).execute();
  const lists = { owner: [] as SiteRow[], visitors: [] as SiteRow[] };
  const topicRows: Record<Audience, Tables["site_topics"][]> = { owner: [], visitors: [] };
  for (const [at, host] of hosts.entries()) {
    const correction = corrections[at];
    const topics = correction?.topics.map((id) => taxonomy.topic(id, 1));
    const domain = siteOf(`http://${host}`) ?? host;
    const hostFronts = fronts.filter((page) => page.host === host);
    const judge = async (candidates: ListedPage[], audience: Audience): Promise<Judged> => {
      const front = candidates
        .map(sitePage)
        .sort((a, b) => preference(b) - preference(a) || b.row.checked_at - a.row.checked_at)[0];
      const inner = front?.result.topics.length ? [] : await newestInnerPages(db, host, audience);
      const judged = judgeSite({ host, front, inner: inner.map(sitePage), correction: topics }, taxonomy);
      return { ...judged, isAllPublic: inner.every(isPublic) };
    };
    const add = (audience: Audience, { site, page }: Judged): void => {
      const language = site.language ?? null;
      lists[audience].push({ host, domain, page_id: page?.row.id ?? null, verdict: JSON.stringify(site) });
      for (const [topic, score] of site.scores) topicRows[audience].push({ host, topic, score, language });
    };
    const whole = await judge(hostFronts, "owner");
    if (whole.page || correction?.target === host) add("owner", whole);
    // Visitors learn nothing from a page that they may not see, so such a site is judged again without those.
    const shown =
      whole.isAllPublic && hostFronts.every(isPublic) ? whole : await judge(hostFronts.filter(isPublic), "visitors");
    if (shown.page) add("visitors", shown);
  }
  for (const audience of ["owner", "visitors"] as const) {
    const { sites, siteTopics } = AUDIENCE_TABLES[audience];
    await db.deleteFrom(sites).where("host", "in", hosts).execute();
    await db.deleteFrom(siteTopics).where("host", "in", hosts).execute();
    await insertRows(db, sites, lists[audience]);
    await insertRows(db, siteTopics, topicRows[audience]);
  }
}

function newestInnerPages(db: Sql, host: string, audience: Audience): Promise<ListedPage[]> {
  const { pagesPerVerdict } = DIRECTORY_LIMITS;
  return runCompiled(db, `inner pages for ${audience}`, [host, pagesPerVerdict], () =>
    pagesOf(db, false)
      .where("host", "=", host)
      .where(isShown(sql`pages.id`, audience))
      .orderBy("id", "desc")
      .limit(pagesPerVerdict),
  );
}

function pagesOf(db: Sql, areFronts: boolean): SelectQueryBuilder<Tables, "pages", ListedPage> {
  const publicId = sql<number | null>`(select id from public_pages where public_pages.id = pages.id)`;
  return db
    .selectFrom("pages")
    .select(SITE_PAGE_COLUMNS)
    .select(publicId.as("public_id"))
    .where("is_front", "=", sql.lit(Number(areFronts)));
}

function isPublic(page: ListedPage): boolean {
  return page.public_id !== null;
}

function sitePage(row: ListedPage): SitePage {
  const { result, scores, words } = correctedJudgement(row);
  return { row, result, scores, words };
}

/** A host can have several front pages: `/`, `/index.html`, other ports. */
function preference({ result }: SitePage): number {
  return Number(hasContent(result)) + Number(result.topics.length > 0) + Number(result.corrected === true);
}
