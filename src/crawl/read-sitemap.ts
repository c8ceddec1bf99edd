import { decodeXML } from "entities";
import { resolveUrl } from "../core/page/address.js";
import { decodeBody } from "../net/decode-body.js";
import { CRAWL_LIMITS } from "./limits.js";

/** A `<loc>` that is no picture's or video's, or the `<link>` of an RSS or Atom feed, which may serve as a sitemap. */
const LOCATION =
  /<(?:(?!image|video)\w{1,20}:)?(?:loc|link)>\s*(?:<!\[CDATA\[([^<>]*)\]\]>|([^<]+))|<link\s[^<>]{0,200}?href="([^"<>]+)"/g;

/** The addresses in a sitemap, gzipped or not: of pages, or of further sitemaps if it is an index. */
export async function readSitemap(bytes: Uint8Array): Promise<{ isIndex: boolean; urls: URL[] }> {
  const body = await decodeBody(bytes, "gzip", CRAWL_LIMITS.sitemapBytes);
  const text = new TextDecoder().decode(body?.bytes).trimStart();
  const start = text.slice(0, 2_000);
  // Many sites answer any address with a page.
  const isPage = /<(?:!doctype html|html|body)[\s>]/i.test(start);
  const urls: URL[] = [];
  for (const written of isPage ? [] : locations(text)) {
    const url = resolveUrl(written.trim());
    if (url && urls.push(url) === CRAWL_LIMITS.sitemapUrls) break;
  }
  return { isIndex: /<(?:\w+:)?sitemapindex[\s>]/.test(start), urls };
}

function* locations(text: string): Generator<string> {
  if (!text.startsWith("<")) for (const [line] of text.matchAll(/^https?:.+/gim)) yield line;
  else for (const [, raw, escaped, href] of text.matchAll(LOCATION)) yield raw ?? decodeXML(escaped ?? href!);
}
