import type { Link, Page } from "./page.js";

/** Resolves an address written on a page against the page's `<base>` and URL. Only http and https count. */
export function resolveOnPage(page: Page, written: string): URL | undefined {
  const pageUrl = (URL.parse(page.url) ?? URL.parse(`http://${page.url}`))?.href;
  const base = (page.metadata.base && URL.parse(page.metadata.base, pageUrl)?.href) || pageUrl;
  const url = URL.parse(written, base);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") return undefined;
  url.hash = "";
  if (url.username || url.password) url.username = url.password = "";
  return url;
}

/** Where a link leads, without its fragment and any password. */
export function linkUrl(page: Page, link: Link): URL | undefined {
  return resolveOnPage(page, page.markup.attribute(link.element, "href") ?? "");
}
