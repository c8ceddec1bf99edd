import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Random } from "../../dist/core/learners/random.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import { readPage } from "../../dist/core/page/read-page.js";
import type { DataRow } from "./read-rows.js";

export interface WebPage {
  html: string;
  title: string;
  roots: string[];
  /** Each link's target, and a number from 0 to 1 that settles whether its text is the target's title. */
  links: { target: number; draw: number }[];
}

interface TopicalWeb {
  urlOf(page: number): string;
  /** The pages asked for, in order. */
  asked: number[];
  close(): void;
}

const LINKS_PER_PAGE = 10;
/** The share of a page's links that stay within its root topic; the rest go to any page. */
const WITHIN_TOPIC = 0.7;

/** Real pages with their own links taken out, linked anew by their labels. */
export function linkPages(rows: readonly DataRow[], random: Random): WebPage[] {
  const pages = rows.map(({ html = "", labels }): WebPage => {
    const bare = html
      .replace(/\bhref(?=\s*=)/gi, "data-link")
      .replace(/<meta[^>]{0,300}(?:robots|refresh)[^>]*>|<frame\b[^>]*>/gi, "");
    const roots = labels.map(rootOf);
    return { html: bare, title: readPage({ html }).metadata.title, roots, links: [] };
  });
  const all = [...pages.keys()];
  for (const page of pages) {
    const kin = all.filter((other) => pages[other]!.roots[0] === page.roots[0]);
    page.links = Array.from({ length: LINKS_PER_PAGE }, () => {
      const pool = random.next() < WITHIN_TOPIC ? kin : all;
      return { target: pool[random.below(pool.length)]!, draw: random.next() };
    });
  }
  return pages;
}

/** Serves each page as a site of its own, under a name that says nothing. `titled` of the links show a title. */
export async function serveTopicalWeb(pages: readonly WebPage[], titled: number): Promise<TopicalWeb> {
  const asked: number[] = [];
  const urlOf = (page: number): string => `http://w${page}.example:${(server.address() as AddressInfo).port}/`;
  const server = createServer((request, response) => {
    const number = Number(/^w(\d+)\./.exec(request.headers.host ?? "")?.[1]);
    const page = pages[number];
    if (!page || request.url !== "/") return void response.writeHead(404).end();
    asked.push(number);
    const items = page.links.map(({ target, draw }) => {
      const text = (draw < titled && pages[target]!.title) || "Read more";
      return `<li><a href="${urlOf(target)}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</a></li>`;
    });
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.end(`${page.html}<ul>${items.join("")}</ul>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { urlOf, asked, close: () => void server.close() };
}
