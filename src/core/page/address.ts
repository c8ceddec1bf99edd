import { utf8Text } from "../platform.js";
import required from "../required.cjs";

/** An address as a person wrote it. A bare one had no scheme, and `url` then has https. */
export interface Address {
  url: URL;
  bare: boolean;
}

const MAX_ADDRESS_LENGTH = 16_384;
/** A scheme, as opposed to the `host:` of `host:8080`. */
const SCHEME = /^[a-z][a-z\d+-]*:(?!\d+(?:[/?#]|$))/i;
/** Spaces, quotes and invisible marks that come along when an address is pasted. */
const WRAPPING = /[\s"'<>\u200b\u200e\u200f\u202a-\u202e]/;
const HOST_NAME = /^(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?$/;
const IPV4 = /^\d+\.\d+\.\d+\.\d+$/;

/** Reads an http or https address, or a bare, accented or upper-case domain. Anything else gives undefined. */
export function parseAddress(text: string): Address | undefined {
  if (text.length > MAX_ADDRESS_LENGTH) return undefined;
  const written = unwrap(text);
  const bare = !SCHEME.test(written);
  if (bare && /^(?:[/\\](?!\/)|[^/?#]*@)/.test(written)) return undefined; // a file path or an e-mail address
  const url = resolveUrl(bare ? `https://${written}` : written);
  if (!url) return undefined;
  // The URL standard reads "42" as 0.0.0.42, but in a list it is a row number.
  if (bare && IPV4.test(url.hostname) && !written.includes(url.hostname)) return undefined;
  return { url, bare };
}

/** The http or https URL that a link or a redirect leads to, without its fragment. */
export function resolveUrl(reference: string, base?: string | URL): URL | undefined {
  let url: URL;
  try {
    url = new URL(reference, base);
  } catch {
    return undefined;
  }
  if (url.protocol !== "https:" && url.protocol !== "http:") return undefined;
  if (url.href.length > MAX_ADDRESS_LENGTH || url.hostname.length > 254) return undefined;
  if (!url.hostname.startsWith("[") && !HOST_NAME.test(url.hostname)) return undefined;
  if (url.href.includes("#")) url.hash = "";
  return url;
}

/** Stricter than `parseAddress`, to tell addresses from other text: a bare word or a file name does not pass. */
export function looksLikeAddress(text: string): boolean {
  const address = parseAddress(text);
  if (!address) return false;
  const { hostname, port } = address.url;
  if (!address.bare || port !== "" || hostname === "localhost" || isIpHost(hostname)) return true;
  const { domain, isIcann } = required.tldts().parse(hostname);
  return domain !== null && (isIcann === true || /\.(?:test|example|local|localhost|internal|lan)$/.test(hostname));
}

/** The host in lower-case ASCII, without `www.`, port or final dot: `WWW.Bücher.de:80/a` gives `xn--bcher-kva.de`. */
export function hostKey(address: URL): string;
export function hostKey(address: string | URL): string | undefined;
export function hostKey(address: string | URL): string | undefined {
  const url = urlOf(address);
  return url && withoutWww(url.hostname.replace(/\.$/, ""));
}

/**
 * One key for all spellings of an address: `WWW.Example.com/` and `http://example.com` give `example.com`.
 * It has no scheme, credentials, fragment or final slash; the path keeps its case. A key is its own key.
 */
export function urlKey(address: URL): string;
export function urlKey(address: string | URL): string | undefined;
export function urlKey(address: string | URL): string | undefined {
  const url = urlOf(address);
  if (!url) return undefined;
  const port = ["", "80", "443"].includes(url.port) ? "" : `:${url.port}`;
  let pathEnd = url.pathname.length;
  while (url.pathname[pathEnd - 1] === "/") pathEnd--;
  return hostKey(url) + port + normaliseEscapes(url.pathname.slice(0, pathEnd) + url.search);
}

/** The registrable site: `bbc.co.uk` for `news.bbc.co.uk`, `ann.github.io` for itself; else the host. */
export function siteOf(address: URL): string;
export function siteOf(address: string | URL): string | undefined;
export function siteOf(address: string | URL): string | undefined {
  const host = hostKey(address);
  if (host === undefined || isIpHost(host)) return host;
  return required.tldts().getDomain(host, { allowPrivateDomains: true, extractHostname: false }) ?? host;
}

/** Whether a name ends in a suffix of the public DNS, unlike `printer.local` or `wiki`. */
export function hasPublicSuffix(hostname: string): boolean {
  const { domain, isIcann } = required.tldts().parse(hostname);
  return domain !== null && isIcann === true && !domain.endsWith("arpa");
}

/** Whether a URL's `hostname` is an IP address. */
export function isIpHost(hostname: string): boolean {
  return hostname.startsWith("[") || IPV4.test(hostname);
}

export function withoutWww(hostname: string): string {
  return hostname.replace(/^(?:www\.)+(?=[^.]+\.[^.])/, "");
}

/** Makes `%7e`, `%7E` and `~` alike, as RFC 3986 section 6.2.2 does. */
export function normaliseEscapes(path: string): string {
  return path.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}

function urlOf(address: string | URL): URL | undefined {
  return typeof address === "string" ? parseAddress(address)?.url : address;
}

function unwrap(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && WRAPPING.test(text[start]!)) start++;
  // A final apostrophe belongs to the path unless one opened the text too.
  const quoted = text.slice(0, start).includes("'");
  while (end > start && WRAPPING.test(text[end - 1]!) && (quoted || text[end - 1] !== "'")) end--;
  return text.slice(start, end);
}

/** Reads an address's escapes as UTF-8. Unlike `decodeURIComponent`, it takes broken ones too. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    utf8Text(Uint8Array.from(escapes.slice(1).split("%"), (digits) => Number.parseInt(digits, 16))),
  );
}

const CHORE =
  /(?:^|[^a-z])(?:log-?(?:in|out|off)|sign-?(?:in|up|out)|regist(?:er|ro|race)|account|cart|basket|checkout|[ck]onta[ck]t[eio]?|privacy|privacidad|cookies?|terms|termeni|gdpr|aviso-legal|imprint|impressum|datenschutz|agb|sitemap|feed|rss|(?:un)?subscribe|wp-admin|cdn-cgi)(?:[^a-z]|$)/;

/** Whether a lower-case path names a page that reads alike on every site, or that does something when it is opened. */
export function isChore(path: string): boolean {
  return CHORE.test(path);
}
