import type { RiskId } from "../core/ids.js";
import { hashText } from "../core/text/hash.js";
import { ABSENT, HashIndex } from "../core/text/hash-index.js";

/** What the table says of a host. Many hosts share one entry. */
export type SiteEntry = {
  readonly topic?: string;
  readonly risks: readonly RiskId[];
  /** The probability that the topic and the risks are right. */
  readonly score: number;
  /** Whether unrelated tenants have their sites below it. */
  readonly isShared: boolean;
};

export type SiteTableState = {
  readonly entries: readonly SiteEntry[];
  /** A `HashIndex` from a host's hash to its check above the place of its entry. */
  readonly hosts: Int32Array;
};

const ENTRY_BITS = 11;
const ENTRY_MASK = (1 << ENTRY_BITS) - 1;
const CHECK_SEED = 0x51735173;
const LOAD = 0.6;

/** Hosts as 52 bits of hashes: an unlisted one passes for a listed one about once in 10¹⁰ look-ups. */
export class SiteTable {
  readonly #entries: readonly SiteEntry[];
  readonly #hosts: HashIndex;

  constructor({ entries, hosts }: SiteTableState) {
    this.#entries = entries;
    this.#hosts = new HashIndex(hosts);
  }

  /** By a host as `hostKey` writes it. */
  get(host: string): SiteEntry | undefined {
    const value = this.#hosts.get(hashText(host));
    return value !== ABSENT && value >> ENTRY_BITS === checkOf(host) ? this.#entries[value & ENTRY_MASK] : undefined;
  }
}

/** Of two hosts with one hash, the first is kept. */
export function packSites(sites: Iterable<readonly [host: string, entry: SiteEntry]>): SiteTableState {
  const entries: SiteEntry[] = [];
  const places = new Map<string, number>();
  const values = new Map<number, number>();
  for (const [host, entry] of sites) {
    const key = [entry.topic, entry.score, entry.isShared, ...entry.risks].join();
    if (!places.has(key)) places.set(key, entries.push(entry) - 1);
    if (!values.has(hashText(host))) values.set(hashText(host), (checkOf(host) << ENTRY_BITS) | places.get(key)!);
  }
  if (entries.length > ENTRY_MASK) throw new RangeError("the table of sites has too many distinct entries");
  return { entries, hosts: HashIndex.of(values, LOAD).slots };
}

function checkOf(host: string): number {
  return hashText(host, CHECK_SEED) >>> (ENTRY_BITS + 1);
}
