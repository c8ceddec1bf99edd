import type { IncomingHttpHeaders } from "node:http";
import { hostname as machineName } from "node:os";
import { UsageError } from "../../core/errors.js";
import { isIpHost } from "../../core/page/address.js";
import { HttpError } from "../http-error.js";
import type { ServerOptions } from "../server-options.js";

/** Keeps other sites from driving the server through its user's browser. */
export class SiteCheck {
  readonly #allowed: ReadonlySet<string>;
  readonly #own: ReadonlySet<string>;
  readonly #hasToken: boolean;

  constructor({ host, allowedHosts = [], token }: ServerOptions) {
    this.#allowed = new Set(allowedHosts.map(allowedName));
    this.#hasToken = token !== undefined;
    this.#own = new Set(["localhost", host.toLowerCase(), ...(this.#hasToken ? [machineName().toLowerCase()] : [])]);
  }

  /** A site that points its own name at this machine (DNS rebinding) gives itself away by that name. */
  checkHost({ host = "" }: IncomingHttpHeaders): void {
    const name = nameOf(host);
    if (name !== undefined && this.#isOwn(name)) return;
    const problem = `This server does not answer to the name "${host.slice(0, 100)}".`;
    throw new HttpError(403, "wrong-host", `${problem} If it should, start it with --allowed-host and that name.`);
  }

  /** Browsers say who made a request; other programs say nothing, and pass. */
  checkOrigin(headers: IncomingHttpHeaders, isVisit: boolean): void {
    const { origin, host } = headers;
    const isForeign =
      origin === undefined
        ? !isVisit && ["cross-site", "same-site"].includes(String(headers["sec-fetch-site"]))
        : !this.#isOwnOrigin(origin, host);
    if (isForeign) throw new HttpError(403, "wrong-origin", "Pages of other sites may not call this server.");
  }

  #isOwn(name: string): boolean {
    if (isIpHost(name) || this.#own.has(name) || this.#allowed.has(name) || name.endsWith(".localhost")) return true;
    // No site can have a name without a dot, as a container does; but a neighbour on the network can claim one.
    return this.#hasToken && !name.includes(".");
  }

  #isOwnOrigin(origin: string, host = ""): boolean {
    const url = URL.parse(origin);
    if (!url?.host) return false;
    // A reverse proxy may have replaced the Host header.
    return url.host === URL.parse(`${url.protocol}//${host}`)?.host || this.#allowed.has(url.hostname);
  }
}

function nameOf(host: string): string | undefined {
  if (/[@/\\?#]/.test(host)) return undefined;
  return URL.parse(`http://${host}`)?.hostname.replace(/\.$/, "");
}

function allowedName(typed: string): string {
  const name = nameOf(typed.trim().replace(/^https?:\/\/|\/$/gi, ""));
  if (name && !/[*,]/.test(name)) return name;
  throw new UsageError("invalid-option", `"${typed}" is not a host name.`, {
    value: typed,
    remedy: "Give --allowed-host one whole name, such as sites.example.org, and repeat it for more.",
  });
}
