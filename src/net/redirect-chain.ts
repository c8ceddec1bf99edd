import { isUtf8 } from "node:buffer";
import type { CookieJar } from "tough-cookie";
import { withoutCredentials } from "../core/credentials.js";
import { hostKey, resolveUrl } from "../core/page/address.js";
import type { Reach } from "./address-guard.js";
import { type FetchFailure, fetchFailure, headerValue, type ResponseHeaders } from "./fetch-outcome.js";
import { LIMITS } from "./limits.js";
import { basicCredentials } from "./proxies.js";
import type { Answer, Request } from "./transport.js";

export type Send = (request: Request) => Promise<Answer | FetchFailure>;

interface ChainRules {
  maxRedirects: number;
  /** True where the user allows private addresses wherever they come from. */
  unguarded: boolean;
}

/** The requests that one address leads to. They share a limit on redirects, and the guard narrows as they go. */
export class RedirectChain {
  readonly #send: Send;
  readonly #rules: ChainRules;
  readonly #seen = new Set<string>();
  /** Some sites redirect to themselves until they see their cookie. */
  #cookies: CookieJar | undefined;
  #cookieCount = 0;
  #hops = 0;
  #wasPublic = true;

  constructor(send: Send, rules: ChainRules) {
    this.#send = send;
    this.#rules = rules;
  }

  get hasHopsLeft(): boolean {
    return this.#hops < this.#rules.maxRedirects;
  }

  /** Whether every answer so far is known to have come from a public address. */
  get wasPublic(): boolean {
    return this.#wasPublic;
  }

  /** Sends a request and follows its HTTP redirects. */
  async follow(first: Request, previous?: Answer): Promise<Answer | FetchFailure> {
    const credentials = previous ? undefined : basicCredentials(first.url);
    let request = credentials ? withHeader(first, "authorization", credentials) : first;
    for (let last = previous; ; ) {
      if (last?.headers["set-cookie"]) await this.#keepCookies(last);
      const cookie = this.#cookies?.getCookieStringSync(request.url.href) ?? "";
      const visit = `${request.method} ${request.url.href} ${cookie}`;
      if (last && this.#seen.has(visit)) return fetchFailure("redirect-loop", "The redirects go in a circle.", last);
      if (last && ++this.#hops > this.#rules.maxRedirects) {
        return fetchFailure("too-many-redirects", `There are more than ${this.#rules.maxRedirects} redirects.`, last);
      }
      this.#seen.add(visit);

      const answer = await this.#send(cookie ? withHeader(request, "cookie", cookie) : request);
      if (!answer.ok) return last ? { finalUrl: last.finalUrl, httpStatus: last.httpStatus, ...answer } : answer;
      this.#wasPublic &&= answer.scope === "public";
      if (!isRedirect(answer.httpStatus, answer.headers)) return answer;
      const location = locationOf(answer.headers);
      const url = resolveUrl(location, answer.finalUrl);
      if (!url) {
        const shown = JSON.stringify(withoutCredentials(location).slice(0, 100));
        return fetchFailure("bad-redirect", `The redirect leads to ${shown}, which is no web address.`, answer);
      }
      request = this.next(request, answer, url);
      last = answer;
    }
  }

  /** The request for an address that `answer` points to. */
  next(request: Request, answer: Answer, url: URL): Request {
    const from = new URL(answer.finalUrl);
    const keepsMethod = request.method === "HEAD" || answer.httpStatus === 307 || answer.httpStatus === 308;
    const headers = Object.entries(request.headers).filter(
      ([name]) =>
        (url.origin === request.url.origin || (name !== "authorization" && name !== "cookie")) &&
        (keepsMethod || !name.startsWith("content-")),
    );
    const next = { ...request, url, reach: this.#reachAfter(answer, from, url), headers: Object.fromEntries(headers) };
    return keepsMethod ? next : { ...next, method: "GET", body: undefined };
  }

  async #keepCookies({ headers, finalUrl }: Answer): Promise<void> {
    this.#cookies ??= new (await import("tough-cookie")).CookieJar();
    for (const line of [headers["set-cookie"] ?? []].flat()) {
      if (line.length > LIMITS.cookieLength || ++this.#cookieCount > LIMITS.cookies) continue;
      this.#cookies.setCookieSync(line, finalUrl, { ignoreError: true });
    }
  }

  #reachAfter({ scope }: Answer, from: URL, to: URL): Reach {
    if (this.#rules.unguarded || scope === "private") return "any";
    return scope === "unresolved" && hostKey(from) === hostKey(to) ? "public-or-unresolved" : "public";
  }
}

export function isRedirect(httpStatus: number, headers: ResponseHeaders): boolean {
  return httpStatus >= 300 && httpStatus < 400 && httpStatus !== 304 && headers.location !== undefined;
}

/** Header bytes arrive as Latin-1. Browsers read them as UTF-8 where they can, and else pass them on escaped. */
function locationOf(headers: ResponseHeaders): string {
  const location = headerValue(headers, "location");
  const bytes = Buffer.from(location, "latin1");
  if (isUtf8(bytes)) return bytes.toString();
  return location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

function withHeader(request: Request, name: string, value: string): Request {
  return { ...request, headers: { ...request.headers, [name]: value } };
}
