import { lineageOf } from "../core/model/label-tree.js";
import { correctedRisks, sharedRisks } from "../core/model/risks.js";
import { hasContent, type Topic } from "../core/result.js";
import { type Judgement, type Scores, scoresOf } from "./judgement.js";
import { linkOf } from "./public-page.js";
import type { PageRow } from "./tables.js";
import type { Taxonomy } from "./taxonomy.js";
import { type Site, type Verdict, verdictOf } from "./verdict.js";

export interface SitePage extends Judgement {
  row: PageRow;
}

interface SiteFacts {
  host: string;
  front: SitePage | undefined;
  inner: SitePage[];
  correction: Topic[] | undefined;
}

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
  const sums = new Map<string, number>();
  for (const [topic, score] of pages.flatMap((page) => page.scores)) sums.set(topic, (sums.get(topic) ?? 0) + score);
  const holders = (topic: string): SitePage[] => pages.filter((page) => page.scores.some(([id]) => id === topic));
  const strongestUnder = (parent: string | undefined): string | undefined =>
    [...sums].filter(([id]) => lineageOf(id).at(-2) === parent).sort((a, b) => b[1] - a[1])[0]?.[0];
  let topic = strongestUnder(undefined)!;
  const agreeing = holders(topic);
  for (let child = strongestUnder(topic); child; child = strongestUnder(topic)) {
    if (holders(child).length < LEAST_AGREEMENT * agreeing.length) break;
    topic = child;
  }
  const scores: Scores = lineageOf(topic).map((id) => [id, Math.round((sums.get(id)! / pages.length) * 1000) / 1000]);
  // Pages under one folder may be one tenant's of a shared host, however many they are.
  const folders = new Set(agreeing.map(({ row }) => row.url_key.split(/[/?]/)[1]));
  const isWhole = folders.size >= LEAST_PAGES && agreeing.length >= LEAST_AGREEMENT * pages.length;
  const topics = [taxonomy.topic(topic, scores.at(-1)![1])];
  const risks = sharedRisks(
    pages.map(({ result }) => result),
    LEAST_AGREEMENT,
  );
  return {
    verdict: { status: "ok", topics, scores, risks, basis: isWhole ? "pages" : "few-pages" },
    page: holders(topic).sort((a, b) => a.row.url_key.length - b.row.url_key.length)[0]!,
  };
}
