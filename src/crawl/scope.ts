import { hostKey, siteOf, urlKey } from "../core/page/address.js";

export const SCOPES = ["any", "site", "host", "path"] as const;
export type ScopeName = (typeof SCOPES)[number];

/** Where a crawl may go: anywhere, or only to its seeds' sites, hosts or folders. */
export class Scope {
  readonly #name: ScopeName;
  readonly #places = new Set<string>();

  constructor(name: ScopeName) {
    this.#name = name;
  }

  addSeed(url: URL): void {
    if (this.#name === "site") this.#places.add(siteOf(url));
    if (this.#name === "host") this.#places.add(hostKey(url));
    // A last step without a dot is a folder: /docs covers /docs/install, as /docs/index.html does.
    if (this.#name === "path") this.#places.add(keyOfPath(url, url.pathname.replace(/\/[^/.]*\.[^/]*$/, "")));
  }

  includes(url: URL): boolean {
    if (this.#name === "any") return true;
    if (this.#name !== "path") return this.#places.has(this.#name === "site" ? siteOf(url) : hostKey(url));
    const steps = keyOfPath(url, url.pathname).split("/");
    return steps.some((_, at) => this.#places.has(steps.slice(0, at + 1).join("/")));
  }
}

function keyOfPath(url: URL, path: string): string {
  return urlKey(new URL(url.origin + path));
}
