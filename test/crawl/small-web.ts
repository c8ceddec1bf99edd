import { loadModel } from "../../src/core/model/load-model.js";
import { type CrawlOptions, crawl } from "../../src/crawl/crawl.js";
import type { CrawledPage } from "../../src/crawl/findings.js";
import type { Directory } from "../../src/directory/directory.js";
import { pageAbout, type Subject } from "../support/sample-pages.js";
import { PRIVATE_HOST, resolverOf } from "../support/test-fetcher.js";
import { startWebServer, type WebServer } from "../support/web-server.js";

export const model = await loadModel();
export const network = { env: {}, resolve: resolverOf({}), isPrivate: (ip: string) => ip === PRIVATE_HOST, retries: 0 };

/** A word for a number, so that pages and their addresses differ in more than digits. */
export function word(number: number) {
  return `zq${String(number).replace(/\d/g, (digit) => "bcdfghjklm"[Number(digit)]!)}`;
}

export function a(href: string, text = "More", attributes = "") {
  return `<li><a href="${href}" ${attributes}>${text}</a></li>`;
}

let made = 0;

/** A page unlike any other, with links in its main content. */
export function page(subject: Subject, ...links: string[]) {
  return pageAbout(subject).replace("</main>", `<p>${word(made++)}</p><ul>${links.join("")}</ul></main>`);
}

/** A front page that links to `count` football pages. */
export function startSportsSite(count: number) {
  const paths = Array.from({ length: count }, (_, at) => `/${word(at)}`);
  const inner = Object.fromEntries(paths.map((path) => [path, page("sports", a("/"))]));
  return startWebServer({ "/": page("sports", ...paths.map((path) => a(path))), ...inner });
}

/** Crawls for sports, one page at a time, so that the order is certain. */
export async function crawlInto(directory: Directory, seeds: string[], options: Partial<CrawlOptions> = {}) {
  const seen: CrawledPage[] = [];
  const report = await crawl({
    ...{ directory, model, seeds, topics: ["sports"], sitemaps: false, threads: 1, networkWaitMs: 0, ...options },
    fetch: { ...network, concurrency: 1, ...options.fetch },
    onPage(crawled, progress) {
      seen.push(crawled);
      return options.onPage?.(crawled, progress);
    },
  });
  return { ...report, seen };
}

export function pagesAsked(site: WebServer) {
  return site.paths().filter((path) => path !== "/robots.txt");
}
