import { unescape as unescapeUrl } from "node:querystring";
import { hostKey, isChore, parseAddress } from "../core/page/address.js";
import { type Link, linkUrl, type Page } from "../core/page/page.js";
import type { BlockRole } from "../core/page/role-names.js";
import { cleanUrl, crawlKey, sessionParameters } from "./clean-url.js";
import { CRAWL_LIMITS } from "./limits.js";
import type { TextScorer } from "./text-scorer.js";
import { calendarYear } from "./url-shape.js";

export interface ScoredLink {
  url: string;
  /** Equal for links to one page. */
  key: string;
  text: string;
  /** How much its text, its address and the words around it speak for the aim, from 0 to 1. */
  evidence: number;
  /** How likely a link in its place is to lead to content at all, from 0 to 1. */
  weight: number;
  nofollow?: true;
  /** The language that `hreflang` promises. */
  language?: string;
}

const ROLE_WEIGHTS: Record<BlockRole, number> = {
  main: 1,
  links: 0.8,
  menu: 0.7,
  header: 0.6,
  footer: 0.4,
  hidden: 0.3,
  advertisement: 0.2,
  consent: 0.1,
};
const CHORE_WEIGHT = 0.3;
const CALENDAR_WEIGHT = 0.3;
/** The words around a link also describe its neighbours. */
const CONTEXT_WEIGHT = 0.5;
/** The share of a link's score that comes from the page it is on. */
const PAGE_SHARE = 0.3;

/** How promising a link is, from 0 to 1, on a page of a given relevance. */
export function linkScore({ evidence, weight }: Pick<ScoredLink, "evidence" | "weight">, relevance: number): number {
  return weight * ((1 - PAGE_SHARE) * evidence + PAGE_SHARE * relevance);
}

/** Whether a link was put there for its own sake, unlike the menus that a site repeats. */
export function isEditorial({ weight }: ScoredLink): boolean {
  return weight >= ROLE_WEIGHTS.links;
}

/** A page's links to other pages, one for each, judged without fetching them. */
export function scoreLinks(page: Page, score: TextScorer): ScoredLink[] {
  const own = parseAddress(page.url)?.url;
  const found = placedLinks(page);
  const sessions = sessionParameters(
    found.map(({ url }) => url),
    own?.host ?? "",
  );
  const ownKey = own && crawlKey(cleanUrl(own), sessions);
  const links = new Map<string, ScoredLink>();
  for (const { link, url, context } of found) {
    const key = crawlKey(url, sessions);
    if (key === ownKey) continue;
    const attribute = (name: string): string => page.markup.attribute(link.element, name) ?? "";
    const written = page.text.slice(link.start, link.end) || attribute("title") || attribute("aria-label");
    const text = written.slice(0, CRAWL_LIMITS.anchorLength).replace(/\s+/g, " ").trim();
    const direct = score(`${text} ${addressWords(url, own)}`);
    const evidence = direct + (1 - direct) * CONTEXT_WEIGHT * (context ? score(context) : 0);
    const scored: ScoredLink = { url: url.href, key, text, evidence, weight: ROLE_WEIGHTS[link.role] * urlWeight(url) };
    if (/\bnofollow\b/i.test(attribute("rel"))) scored.nofollow = true;
    const language = /^[a-z]{2}\b/.exec(attribute("hreflang").toLowerCase())?.[0];
    if (language) scored.language = language;
    const earlier = links.get(key);
    if (!earlier || worthOf(scored) > worthOf(earlier)) links.set(key, scored);
  }
  return [...links.values()];
}

/** A link that is only an address, as in a sitemap. */
export function scoreAddress(address: URL, score: TextScorer): ScoredLink {
  const url = cleanUrl(address);
  const evidence = score(addressWords(url, url));
  return { url: url.href, key: crawlKey(url), text: "", evidence, weight: urlWeight(url) };
}

/** Each link with its context: the heading above it and the words beside it, unless those are only other links. */
function placedLinks(page: Page): { link: Link; url: URL; context: string }[] {
  const { text, blocks } = page;
  const { contextLength, linksPerPage } = CRAWL_LIMITS;
  const placed: { link: Link; block: number; heading: number }[] = [];
  let block = -1;
  let heading = -1;
  for (const link of page.links) {
    while (block + 1 < blocks.length && blocks[block + 1]!.start <= link.start) {
      if (blocks[++block]!.heading > 0) heading = block;
    }
    placed.push({ link, block, heading });
  }
  placed.sort((a, b) => ROLE_WEIGHTS[b.link.role] - ROLE_WEIGHTS[a.link.role]);
  const links: ReturnType<typeof placedLinks> = [];
  for (const { link, ...place } of placed) {
    if (links.length === linksPerPage) break;
    const url = linkUrl(page, link);
    if (!url || url.href.length > CRAWL_LIMITS.urlLength) continue;
    const [above, around] = [blocks[place.heading], blocks[place.block]];
    let context =
      above?.role === link.role ? text.slice(above.start, Math.min(above.end, above.start + contextLength)) : "";
    if (around && around.end - around.start > 1.5 * around.linkLength) {
      const start = Math.max(around.start, link.start - contextLength);
      context += ` ${text.slice(start, Math.min(around.end, link.start + 2 * contextLength))}`;
    }
    links.push({ link, url: cleanUrl(url), context });
  }
  return links;
}

/** A site's own name says the same of all its pages, so only another's counts. */
function addressWords(url: URL, from: URL | undefined): string {
  const host = from && hostKey(from) === hostKey(url) ? "" : hostKey(url).replace(/\.[^.]*$/, "");
  const path = unescapeUrl(url.pathname.replace(/\.[a-z]{3,5}$/i, ""));
  return `${host} ${path}`.slice(0, CRAWL_LIMITS.anchorLength).replace(/[^\p{L}\p{M}]+/gu, " ");
}

function urlWeight(url: URL): number {
  if (calendarYear(url) !== undefined) return CALENDAR_WEIGHT;
  // In a longer step, such a word is part of a title: "how-to-open-an-account".
  const steps = `${url.pathname}/${url.search}`.toLowerCase().split(/[/&]/);
  return steps.some((step) => step.split("-").length <= 3 && isChore(step)) ? CHORE_WEIGHT : 1;
}

function worthOf(link: ScoredLink): number {
  return linkScore(link, 1) - (link.nofollow ? 1 : 0);
}
