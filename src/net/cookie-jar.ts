import { siteOf } from "../page/address.js";
import type { ResponseHeaders } from "./fetch-outcome.js";
import { LIMITS } from "./limits.js";

interface Cookie {
  pair: string;
  domain: string;
  /** True where subdomains get it too. */
  shared: boolean;
  secure: boolean;
}

/** The cookies of one chain of redirects. Some sites redirect to themselves until they see their cookie. */
export class CookieJar {
  readonly #cookies = new Map<string, Cookie>();

  store(url: URL, headers: ResponseHeaders): void {
    for (const line of [headers["set-cookie"] ?? []].flat()) {
      const pair = line.split(";", 1)[0]!.trim();
      if (!/^[^=]+=/.test(pair) || /[^ -~]/.test(pair) || pair.length > LIMITS.cookieLength) continue;
      const named = /;\s*domain=\.?([^;\s]+)/i.exec(line)?.[1]?.toLowerCase();
      if (named && !(isWithin(url.hostname, named) && isWithin(named, siteOf(url)))) continue;
      const domain = named ?? url.hostname;
      const key = `${domain} ${pair.slice(0, pair.indexOf("="))}`;
      if (this.#cookies.size >= LIMITS.cookies && !this.#cookies.has(key)) continue;
      this.#cookies.set(key, { pair, domain, shared: named !== undefined, secure: /;\s*secure\b/i.test(line) });
    }
  }

  /** The Cookie header for a URL; empty where there is none. */
  headerFor(url: URL): string {
    return [...this.#cookies.values()]
      .filter(({ domain, shared }) => (shared ? isWithin(url.hostname, domain) : url.hostname === domain))
      .filter(({ secure }) => !secure || url.protocol === "https:")
      .map(({ pair }) => pair)
      .join("; ");
  }
}

function isWithin(hostname: string, domain: string): boolean {
  return hostname === domain || hostname.endsWith(`.${domain}`);
}
