import { WebtaxonError } from "../core/errors.js";
import { hostKey } from "../core/page/address.js";
import { sleep, untilAborted } from "./abort.js";
import type { OutageOptions } from "./fetch-options.js";
import type { FetchErrorCode, FetchOutcome } from "./fetch-outcome.js";
import { LIMITS } from "./limits.js";
import type { Request } from "./transport.js";

/** Failures in which nothing beyond this machine or its proxy has spoken. */
const SILENT = new Set<string>([
  "dns-failed",
  "network-unreachable",
  "connect-timeout",
  "connection-failed",
  "proxy-failed",
] satisfies FetchErrorCode[]);

/** Failures that are usually the site's, but that a broken network or a captive portal gives too. */
const DOUBTFUL = new Set<string>([
  "dns-not-found",
  "connection-refused",
  "connection-reset",
  "timeout",
  "tls-failed",
  "tls-certificate",
  "proxy-refused",
] satisfies FetchErrorCode[]);

/** An origin that has answered, with the reach that it needed. */
export type KnownHost = Pick<Request, "url" | "reach">;

interface WatchedNetwork {
  /** Asks a known host again, from its name on. An answer is reported to `answered` like any other. */
  probe(host: KnownHost): Promise<unknown>;
  /** Drops what was remembered of failures. */
  forgetFailures(): void;
  /** Aborted, with the reason, when the watch gives up. */
  lifetime: AbortController;
  timeoutMs: number;
}

interface HeldFailure {
  failedAt: number;
  message: string;
  attempt: () => Promise<FetchOutcome>;
  release: () => void;
}

/**
 * Tells a dead site from a dead network. A network failure is held back until some request that started after it
 * is answered. If none is, hosts that answered before are asked again; if they fail too, all fetching pauses, and
 * what was held back is fetched anew when the network returns.
 */
export class NetworkWatch {
  readonly #options: OutageOptions;
  readonly #network: WatchedNetwork;
  readonly #knownHosts = new Map<string, KnownHost>();
  /** The hosts that have failed since the last sign of life, how often in all, and since when. */
  readonly #failing = new Set<string>();
  #failures = 0;
  #failingSince = 0;
  /** Oldest first. */
  #held: HeldFailure[] = [];
  /** The start of the latest request that was answered. */
  #aliveAt = 0;
  #active = 0;
  /** Changes when a pause begins or ends; a failure from before then is not believed. */
  #epoch = 0;
  #pause: Promise<void> | undefined;
  #checking = false;

  constructor(options: OutageOptions, network: WatchedNetwork) {
    this.#options = options;
    this.#network = network;
  }

  get isPaused(): boolean {
    return this.#pause !== undefined;
  }

  async run(url: URL, attempt: () => Promise<FetchOutcome>, signal: AbortSignal): Promise<FetchOutcome> {
    for (;;) {
      if (this.#pause) await untilAborted(this.#pause, signal);
      const epoch = this.#epoch;
      this.#active++;
      const outcome = await attempt().finally(() => this.#active--);
      if (outcome.ok || !(SILENT.has(outcome.error.code) || DOUBTFUL.has(outcome.error.code))) return outcome;
      if (this.#isSignOfLife(outcome)) {
        this.#markAlive(performance.now());
        return outcome;
      }
      if (epoch === this.#epoch) await untilAborted(this.#hold(url, outcome.error.message, attempt), signal);
      if (epoch === this.#epoch) return outcome;
    }
  }

  answered({ url, reach }: KnownHost, startedAt: number): void {
    const key = siteKey(url);
    this.#knownHosts.delete(key);
    this.#knownHosts.set(key, { url, reach });
    if (this.#knownHosts.size > LIMITS.knownHosts) this.#knownHosts.delete(this.#knownHosts.keys().next().value!);
    this.#markAlive(startedAt);
  }

  /** Before any host has answered, a refusal or an unknown name is the best evidence that there is. */
  #isSignOfLife(outcome: FetchOutcome): boolean {
    return this.#knownHosts.size === 0 && !outcome.ok && !SILENT.has(outcome.error.code);
  }

  #markAlive(time: number): void {
    this.#aliveAt = Math.max(this.#aliveAt, time);
    if (this.#failing.size > 0 && time >= this.#failingSince) this.#failing.clear();
    if (!this.#pause) this.#releaseUpTo(time);
  }

  #hold(url: URL, message: string, attempt: HeldFailure["attempt"]): Promise<void> {
    const failedAt = performance.now();
    if (this.#failing.size === 0) [this.#failingSince, this.#failures] = [failedAt, 0];
    this.#failures++;
    if (this.#failing.size < LIMITS.outageFailures) this.#failing.add(siteKey(url));
    return new Promise((release) => {
      this.#held.push({ failedAt, message, attempt, release });
      if (!this.#checking) this.#check().catch((error: unknown) => this.#network.lifetime.abort(error));
    });
  }

  #releaseUpTo(time: number): void {
    let count = 0;
    while (count < this.#held.length && this.#held[count]!.failedAt <= time) count++;
    if (count > 0) for (const { release } of this.#held.splice(0, count)) release();
  }

  async #check(): Promise<void> {
    this.#checking = true;
    while (this.#held.length > 0) {
      const oldest = this.#held[0];
      await sleep(LIMITS.outageGraceMs, this.#network.lifetime.signal);
      if (this.#held[0] !== oldest) continue;
      const began = performance.now();
      await this.#probeKnownHosts(began);
      if (this.#held[0] !== oldest) continue;
      const settled = this.#active === 0 || began - this.#failingSince > this.#network.timeoutMs;
      // Where nothing has ever answered, many pages of one dead host prove nothing.
      const streak = this.#knownHosts.size > 0 ? this.#failures : this.#failing.size;
      if (this.#knownHosts.size > 1 || (settled && streak >= LIMITS.outageFailures)) {
        this.#pause = this.#waitForNetwork();
        await this.#pause;
      } else if (settled) {
        this.#releaseUpTo(began);
      }
    }
    this.#checking = false;
  }

  /** The latest host is asked alone first, so that a working network costs one request. */
  async #probeKnownHosts(since: number): Promise<void> {
    const [latest, ...others] = [...this.#knownHosts.values()].reverse();
    if (latest) await this.#network.probe(latest);
    if (this.#aliveAt < since) await Promise.all(others.map((host) => this.#network.probe(host)));
  }

  async #waitForNetwork(): Promise<void> {
    const began = performance.now();
    const maxPauseMs = this.#options.maxPauseMs ?? LIMITS.outagePauseMs;
    const samples = this.#held.slice(-LIMITS.knownHosts);
    this.#epoch++;
    this.#options.onChange?.("down");
    for (let waitMs: number = LIMITS.outageGraceMs; this.#aliveAt < began; waitMs *= 2) {
      const leftMs = began + maxPauseMs - performance.now();
      if (leftMs <= 0) throw networkDown(maxPauseMs, samples[0]!.message);
      await sleep(Math.min(waitMs, LIMITS.outageProbeMs, leftMs), this.#network.lifetime.signal);
      this.#network.forgetFailures();
      const retries = samples.map(async ({ attempt }) => {
        // A sample's caller may have aborted it since.
        const outcome = await attempt().catch(() => undefined);
        if (outcome && this.#isSignOfLife(outcome)) this.#markAlive(performance.now());
      });
      await Promise.all([this.#probeKnownHosts(began), ...retries]);
    }
    this.#epoch++;
    this.#pause = undefined;
    this.#network.forgetFailures();
    this.#releaseUpTo(Number.POSITIVE_INFINITY);
    this.#options.onChange?.("up");
  }
}

function siteKey(url: URL): string {
  return `${hostKey(url)}:${url.port}`;
}

function networkDown(pausedMs: number, example: string): WebtaxonError {
  const problem = `Every request has failed for ${pausedMs / 1000} s, so the network seems to be down. ${example}`;
  return new WebtaxonError("network-down", problem, { remedy: "Check the connection and any proxy, then resume." });
}
