import { lookup, Resolver } from "node:dns/promises";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasPublicSuffix } from "../core/page/address.js";
import type { Resolve } from "./fetch-options.js";
import { LIMITS } from "./limits.js";
import { errorCodeOf } from "./request-error.js";

interface NameSources {
  nameServer: Pick<Resolver, "resolve4" | "resolve6" | "cancel">;
  system: Resolve;
  hostsFile: string;
}

/**
 * Asks the name servers directly, which takes no thread, so that a few dead domains cannot hold up every look-up.
 * The system's resolver, which runs on a pool of four threads, gets the names that only it may know: those in the
 * hosts file or outside the public DNS, and, while it has time, those that the name servers deny (a VPN's, say).
 */
export class NameResolver {
  readonly #sources: NameSources;
  readonly #localNames: Set<string>;
  #systemLookups = 0;

  constructor(sources: NameSources = systemSources()) {
    this.#sources = sources;
    this.#localNames = new Set(sources.hostsFile.toLowerCase().replace(/#.*/g, "").split(/\s+/));
  }

  async resolve(hostname: string): Promise<readonly string[]> {
    if (this.#localNames.has(hostname) || !hasPublicSuffix(hostname)) return this.#askSystem(hostname);
    try {
      return await this.#askNameServer(hostname);
    } catch (error) {
      const code = errorCodeOf(error);
      const denied = code === "ENOTFOUND" || code === "ENODATA";
      if (code !== "ECONNREFUSED" && !(denied && this.#systemLookups < LIMITS.systemLookups)) throw error;
      // The first error is kept: offline, some systems say of every name that it does not exist.
      return this.#askSystem(hostname).catch(() => Promise.reject(error));
    }
  }

  close(): void {
    this.#sources.nameServer.cancel();
  }

  /** Both families are asked at once, but a server that ignores AAAA questions delays nothing. */
  async #askNameServer(hostname: string): Promise<string[]> {
    const six = this.#sources.nameServer.resolve6(hostname).catch((): string[] => []);
    try {
      const four = await this.#sources.nameServer.resolve4(hostname);
      const late = new Promise<string[]>((resolve) => setTimeout(resolve, LIMITS.dnsIpv6WaitMs, []));
      return [...four, ...(await Promise.race([six, late]))];
    } catch (error) {
      const addresses = await six;
      if (addresses.length === 0) throw error;
      return addresses;
    }
  }

  async #askSystem(hostname: string): Promise<readonly string[]> {
    this.#systemLookups++;
    try {
      return await this.#sources.system(hostname);
    } finally {
      this.#systemLookups--;
    }
  }
}

function systemSources(): NameSources {
  const hostsPath =
    process.platform === "win32" ? join(process.env.SystemRoot ?? "", "System32/drivers/etc/hosts") : "/etc/hosts";
  let hostsFile = "";
  try {
    hostsFile = readFileSync(hostsPath, "latin1");
  } catch {
    // Minimal containers have none.
  }
  return {
    nameServer: new Resolver({ timeout: LIMITS.dnsTryMs, tries: LIMITS.dnsTries }),
    system: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
    hostsFile,
  };
}
