import { unescape as decodePercents } from "node:querystring";
import ipaddr from "ipaddr.js";
import { UsageError } from "../core/errors.js";
import { isIpHost, resolveUrl } from "../core/page/address.js";

type Environment = Readonly<Record<string, string | undefined>>;

/** The proxies that the usual environment variables name. */
export class Proxies {
  readonly #http: URL | undefined;
  readonly #https: URL | undefined;
  readonly #exceptions: ((url: URL) => boolean)[];

  constructor(env: Environment) {
    this.#http = proxyFrom(env, ["http_proxy", "all_proxy"]);
    this.#https = proxyFrom(env, ["https_proxy", "http_proxy", "all_proxy"]);
    this.#exceptions = (env.no_proxy || env.NO_PROXY || "")
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(exception);
  }

  proxyFor(url: URL): URL | undefined {
    const proxy = url.protocol === "https:" ? this.#https : this.#http;
    return proxy && !this.#exceptions.some((matches) => matches(url)) ? proxy : undefined;
  }
}

/** The value of an Authorization header for a URL that holds credentials. */
export function basicCredentials(url: URL): string | undefined {
  if (!url.username && !url.password) return undefined;
  return `Basic ${Buffer.from(decodePercents(`${url.username}:${url.password}`)).toString("base64")}`;
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}

/** A URL's host as sockets want it: an IPv6 address has no brackets. */
export function socketHost(url: URL): string {
  return url.hostname.startsWith("[") ? url.hostname.slice(1, -1) : url.hostname;
}

function proxyFrom(env: Environment, names: string[]): URL | undefined {
  const name = names.flatMap((lower) => [lower, lower.toUpperCase()]).find((each) => env[each]?.trim());
  if (!name) return undefined;
  const written = env[name]!.trim();
  const proxy = resolveUrl(written.includes("://") ? written : `http://${written}`);
  if (proxy) return proxy;
  const value = written.replace(/^(\w+:\/\/)?.*@/, "$1"); // without its password
  throw new UsageError("invalid-proxy", `${name} is "${value}", which is not an HTTP or HTTPS proxy.`, {
    value,
    remedy: "Set it to an address such as http://proxy.example:3128, or unset it.",
  });
}

function exception(entry: string): (url: URL) => boolean {
  if (entry === "*") return () => true;
  const range = ipaddr.IPv6.isValid(entry) ? `${entry}/128` : entry;
  if (ipaddr.isValidCIDR(range)) {
    const [network, bits] = ipaddr.parseCIDR(range);
    return (url) => {
      const address = isIpHost(url.hostname) ? ipaddr.parse(socketHost(url)) : undefined;
      return address?.kind() === network.kind() && address.match(network, bits);
    };
  }
  const [, name, port] = /^(?:\*?\.)?(.*?)(?::(\d+))?$/.exec(entry)!;
  return (url) =>
    (url.hostname === name || url.hostname.endsWith(`.${name}`)) && (!port || Number(port) === portOf(url));
}
