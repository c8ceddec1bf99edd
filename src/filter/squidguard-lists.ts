import { isUtf8 } from "node:buffer";

/** The lines of a squidGuard destination's three files. */
export type SquidGuardLists = Record<"domains" | "urls" | "expressions", string[]>;

/** Sites with their subdomains, hosts without, and single pages. */
export type Targets = Record<"site" | "host" | "page", readonly string[]>;

/** squidGuard would read the rest of a much longer line as another rule. */
const LINE_BYTES = 2_000;
/** A line of `urls` matches every address that starts with it, so it must end where no other page's name goes on. */
const WHOLE_NAME = /^[^?:]+\/[^?]*\.html?$/i;

/** Lists that match what corrections of these scopes cover. Pages are given as `urlKey` writes them. */
export function squidGuardLists({ site: sites, host: hosts, page: pages }: Targets): SquidGuardLists {
  const decoded = pages.map(asSquidGuardReads);
  const isPlain = (page: string): boolean => WHOLE_NAME.test(page) && !page.includes(ANY_BYTE);
  const fits = (line: string): boolean => Buffer.byteLength(line) <= LINE_BYTES;
  return {
    domains: outermostHosts(sites),
    urls: shortest(decoded.filter(isPlain)).filter(fits),
    expressions: [
      ...hosts.map((host) => `^${hostExpression(host)}`),
      ...decoded.filter((page) => !isPlain(page)).map(expressionOf),
    ].filter(fits),
  };
}

/** squidGuard compares an address with its nearest entry alone, so an entry under another hides that one. */
export function outermostHosts(hosts: readonly string[]): string[] {
  const all = new Set(hosts);
  const isUnder = (host: string): boolean =>
    host.split(".").some((_, at, labels) => at > 0 && all.has(labels.slice(at).join(".")));
  return hosts.filter((host) => !isUnder(host));
}

/** Matches the start of an address on this host or its `www.` form, after the scheme. Ad blockers read it too. */
export function hostExpression(host: string): string {
  return `(www\\.)?${literal(host)}\\.?(:[0-9]+)?([/?]|$)`;
}

/** The same holds for a line of `urls` that starts with another. */
function shortest(urls: string[]): string[] {
  const kept: string[] = [];
  for (const url of urls.sort()) if (kept.length === 0 || !url.startsWith(kept.at(-1)!)) kept.push(url);
  return kept;
}

/** Stands for a byte that a text file cannot hold. */
const ANY_BYTE = "\0";

/** It lowers ASCII letters, joins slashes, and decodes all escapes but that of a space. */
function asSquidGuardReads(key: string): string {
  const lower = key.toLowerCase().replace(/\/{2,}/g, "/");
  return lower.replace(/(?:%(?!20)[\da-f]{2})+/g, (escapes) => {
    const bytes = Buffer.from(escapes.replaceAll("%", ""), "hex");
    return isUtf8(bytes) && !/\p{Cc}/u.test(String(bytes)) ? String(bytes) : ANY_BYTE.repeat(bytes.length);
  });
}

/** A POSIX expression for every spelling of one page's address, which squidGuard matches without its scheme. */
function expressionOf(page: string): string {
  const [, host, path, query] = /^([^/?]*)([^?]*)(.*)$/s.exec(page)!;
  const port = /:\d+$/.test(host!) ? "" : "(:80|:443)?";
  return `^(www\\.)?${literal(host!)}${port}${literal(path!).replaceAll("/", "/+")}/*${literal(query!).replaceAll("/", "/+")}$`;
}

function literal(text: string): string {
  return text.replace(/[.[\\()*+?{|^$]/g, "\\$&").replaceAll(ANY_BYTE, "(.|%..)");
}
