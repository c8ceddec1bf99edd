import { hostKey, isChore, parseAddress, urlKey } from "../core/page/address.js";
import { linkUrl, type Page } from "../core/page/page.js";
import type { BlockRole } from "../core/page/role-names.js";
import { PIPELINE_LIMITS } from "./limits.js";
import type { Extractor, ScoredPage } from "./page-task.js";

/** A site's menu names what the site is about; its footer and advertisements do not. */
const ROLE_WORTH: Partial<Record<BlockRole, number>> = { menu: 3, main: 2, header: 2, links: 1 };
const LINKS_READ = 500;
const NOT_A_PAGE = /\.(?!(?:[sx]?html?|php\d?|aspx?|jsp|cfm|cgi)$)[a-z][a-z\d]{1,3}$/;
/** The front page again, under another name or in another language. */
const FRONT_PAGE = /^(?:(?:index|default|home)(?:\.\w+)?|[a-z]{2}(?:[-_][a-z]{2})?)?\/?$/;

export const INNER_PAGES: Extractor<string[]> = { file: "dist/pipeline/inner-pages.js", extract: innerPagesOf };

export function innerPagesOf({ document }: ScoredPage): string[] {
  return innerPages(document.page, PIPELINE_LIMITS.sitePages);
}

/** Up to `count` pages under a front page's folder that should say most about the site, each from another section. */
export function innerPages(page: Page, count: number): string[] {
  const front = parseAddress(page.url)?.url;
  if (!front) return [];
  const folder = front.pathname.slice(0, front.pathname.lastIndexOf("/") + 1);
  const candidates = new Map<string, { url: string; section: string; worth: number }>();
  for (const link of page.links.slice(0, LINKS_READ)) {
    const roleWorth = ROLE_WORTH[link.role];
    const url = roleWorth && linkUrl(page, link);
    if (!url || hostKey(url) !== hostKey(front) || url.port !== front.port) continue;
    const path = url.pathname.slice(folder.length).toLowerCase();
    const key = urlKey(url);
    if (!url.pathname.startsWith(folder) || key === urlKey(front) || candidates.has(key)) continue;
    if (isChore(path + url.search) || NOT_A_PAGE.test(path) || FRONT_PAGE.test(path + url.search)) continue;
    const steps = path.split("/").filter(Boolean);
    const worth = roleWorth - steps.length / 2 - (url.search ? 1 : 0) - (link.end > link.start ? 0 : 1);
    candidates.set(key, { url: url.href, section: steps[0] ?? "", worth });
  }
  const ranked = [...candidates.values()].sort((a, b) => b.worth - a.worth);
  const leaders = ranked.filter((link, at) => ranked.findIndex(({ section }) => section === link.section) === at);
  return [...new Set([...leaders, ...ranked])].slice(0, count).map(({ url }) => url);
}
