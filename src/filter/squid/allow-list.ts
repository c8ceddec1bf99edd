import { resolve } from "node:path";
import { UsageError } from "../../core/errors.js";
import { hostKey, parseAddress } from "../../core/page/address.js";
import { hostLineage } from "../../directory/corrections.js";
import { addressProblem } from "../../sources/failed-item.js";
import { readItems } from "../../sources/open-sources.js";
import type { Item } from "../../sources/source.js";
import { SQUID_LIMITS } from "./limits.js";

/** How Squid's and other lists say "with its subdomains", which holds here anyway. */
const WILDCARD = /^\*?\./;

/** Sites, each with its subdomains, and folders of sites that are never blocked. */
export class AllowList {
  readonly #paths = new Map<string, string[]>();

  /** A line that is no address is reported and left out: a helper that does not start stops Squid. */
  static async read(
    typed: readonly string[],
    files: readonly string[],
    log: (message: string) => void,
  ): Promise<AllowList> {
    const list = new AllowList(typed);
    const items = (await Promise.all(files.map(readList))).flat();
    for (const { row, failure } of items) {
      const entry = (row.url ?? "").replace(WILDCARD, "");
      if (addressProblem(entry) === undefined) list.#add(entry);
      else log(`Left out of the allow-list: ${failure?.message ?? `${row.url ?? row.id} gives no web address.`}`);
    }
    return list;
  }

  constructor(entries: readonly string[] = []) {
    for (const entry of entries) this.#add(entry.trim().replace(WILDCARD, ""));
  }

  includes(url: URL): boolean {
    const path = `${url.pathname}/`;
    return hostLineage(hostKey(url)).some((host) => this.#paths.get(host)?.some((folder) => path.startsWith(folder)));
  }

  #add(entry: string): void {
    const url = parseAddress(entry)?.url;
    if (!url) {
      throw new UsageError("invalid-option", `${JSON.stringify(entry.slice(0, 100))} is not a web address.`, {
        value: entry,
        remedy: "Give --allow a domain or a URL, and a file to --allow-list.",
      });
    }
    const folders = this.#paths.get(hostKey(url)) ?? [];
    folders.push(url.pathname.replace(/\/?$/, "/"));
    this.#paths.set(hostKey(url), folders);
  }
}

/** A full path, so that a missing file is not taken for a domain. Wildcards would make a list pass for prose. */
function readList(file: string): Promise<Item[]> {
  const inputFormat = /\.(?:[ct]sv|xlsx|jsonl?)$/i.test(file) ? undefined : "urls";
  return readItems(
    [resolve(file)],
    { most: SQUID_LIMITS.allowedAddresses, what: "allowed addresses" },
    { inputFormat },
  );
}
