import { lineageOf } from "../core/model/label-tree.js";
import { correctedRisks, sharedRisks } from "../core/model/risks.js";
import { hasContent, type Result, type Topic } from "../core/result.js";
import { type Judgement, type Scores, scoresOf } from "./judgement.js";
import { linkOf } from "./public-page.js";
import type { PageRow } from "./tables.js";
import type { Taxonomy } from "./taxonomy.js";
import { type Site, type Verdict, verdictOf } from "./verdict.js";

/** What a site is judged by, of a page's row. */
export const SITE_PAGE_COLUMNS = ["id", "url_key", "judgement", "correction", "summary", "checked_at"] as const;

export interface SitePage extends Judgement {
  row: Pick<PageRow, (typeof SITE_PAGE_COLUMNS)[number]>;
}

interface SiteFacts {
  host: string;
  front: SitePage | undefined;
  inner: SitePage[];
  correction: Topic[] | undefined;
}

/** For each topic, the pages that have it and the sum of their scores. */
type Support = Map<string, { sum: number; holders: SitePage[] }>;

/** Inner pages speak for a whole host only when there are this many, and this share of them agree. */
const LEAST_PAGES = 3;
const LEAST_AGREEMENT = 0.8;

/** A person's word settles what a site is about; else its front page; else its inner pages. */
export function judgeSite(facts: SiteFacts, taxonomy: Taxonomy): { site: Site; page: SitePage | undefined } {
  const { host, front, correction } = facts;
  const usable = front?.result.status === "parked" ? [] : facts.inner.filter((page) => page.scores.length > 0);
  const fromInner = usable.length > 0 ? judgeByPages(usable, taxonomy) : undefined;
  const page = fromInner?.page ?? front ?? facts.inner[0];
  const pages = [...(front ? [front] : []), ...facts.inner];
  const status = !page || pages.some(({ result }) => hasContent(result)) ? "ok" : (front ?? page).result.status;
  let verdict: Verdict;
  if (correction || !page) {
    const topics = correction ?? [];
    const risks = correctedRisks((fromInner?.verdict ?? front?.result)?.risks ?? [], topics);
    verdict = { status, topics, scores: scoresOf(topics), risks, basis: "correction" };
  } else if (fromInner) verdict = { ...fromInner.verdict, status };
  // A correction of the front page alone informs the site's verdict, but is no correction of the site.
  else if (front) verdict = { ...verdictOf(front, "front-page"), basis: "front-page" };
  else verdict = verdictOf(page, "few-pages");
  // A site whose front page is unknown or unreadable is listed by the page that stands for it.
  const shown = front && hasContent(front.result) ? front : page;
  const site: Site = {
    host,
    url: (shown && linkOf(shown.result)) ?? `https://${host}/`,
    ...verdict,
    title: shown?.result.title,
    summary: shown?.row.summary || undefined,
    language: shown?.result.language,
    checkedAt: front?.row.checked_at,
  };
  return { site, page };
}

function judgeByPages(pages: SitePage[], taxonomy: Taxonomy): { verdict: Verdict; page: SitePage } {
  const support = supportOf(pages);
  let topic = strongestUnder(support, "")!;
  const agreeing = support.get(topic)!.holders;
  for (let child = strongestUnder(support, topic); child; child = strongestUnder(support, topic)) {
    if (support.get(child)!.holders.length < LEAST_AGREEMENT * agreeing.length) break;
    topic = child;
  }
  const scores: Scores = [];
  for (const id of lineageOf(topic)) scores.push([id, Math.round((support.get(id)!.sum / pages.length) * 1000) / 1000]);
  const isWhole = agreeing.length >= LEAST_AGREEMENT * pages.length && countFolders(agreeing) >= LEAST_PAGES;
  const topics = [taxonomy.topic(topic, scores.at(-1)![1])];
  const risks = sharedRisks(pages.map(resultOf), LEAST_AGREEMENT);
  return {
    verdict: { status: "ok", topics, scores, risks, basis: isWhole ? "pages" : "few-pages" },
    page: support.get(topic)!.holders.reduce(withShorterAddress),
  };
}

function supportOf(pages: readonly SitePage[]): Support {
  const support: Support = new Map();
  for (const page of pages) {
    for (const [topic, score] of page.scores) {
      if (!support.has(topic)) support.set(topic, { sum: 0, holders: [] });
      support.get(topic)!.sum += score;
      support.get(topic)!.holders.push(page);
    }
  }
  return support;
}

/** The roots lie under "". */
function strongestUnder(support: Support, parent: string): string | undefined {
  let best: string | undefined;
  for (const [id, { sum }] of support) {
    const isChild = id.slice(0, Math.max(0, id.lastIndexOf("/"))) === parent;
    if (isChild && (best === undefined || sum > support.get(best)!.sum)) best = id;
  }
  return best;
}

/** Pages under one folder may be one tenant's of a shared host, however many they are. */
function countFolders(pages: readonly SitePage[]): number {
  const folders = new Set<string | undefined>();
  for (const { row } of pages) folders.add(row.url_key.split(/[/?]/, 2)[1]);
  return folders.size;
}

function resultOf({ result }: SitePage): Result {
  return result;
}

function withShorterAddress(first: SitePage, second: SitePage): SitePage {
  return second.row.url_key.length < first.row.url_key.length ? second : first;
}
