import { UsageError } from "../core/errors.js";
import { MAX_PAGE_BYTES } from "../core/page/limits.js";
import { PACKAGE } from "../package-file.js";
import type { Fetched } from "./fetch-outcome.js";
import type { HostLimiter } from "./host-limiter.js";

/** The settings that are plain data, so that they can travel to a thread or another machine. */
export interface FetchSettings {
  /** Requests in flight, over all hosts. */
  concurrency: number;
  /** Requests in flight to one host. */
  perHost: number;
  /** The least time between the starts of two requests to one host. */
  hostDelayMs: number;
  /** The time for one request, from the name look-up to the last byte. */
  timeoutMs: number;
  /** The most bytes kept of a body, after decompression. */
  maxBytes: number;
  /** Redirects, meta refreshes and frames followed for one address. */
  maxRedirects: number;
  /** Further tries after a 5xx or 429. */
  retries: number;
  /** The wait before the first retry; it doubles each time. */
  retryDelayMs: number;
  /** The longest wait before a retry, whatever Retry-After says. */
  maxRetryDelayMs: number;
  /** Whether to obey robots.txt. */
  robots: boolean;
  /** Its first word is the name looked for in robots.txt. */
  userAgent: string;
  /** Which addresses may be private: those the user typed or listed, none, or all. */
  privateAddresses: "typed" | "never" | "always";
}

/** Gives a name's IP addresses, or rejects with an error whose `code` is `ENOTFOUND` if there is no such name. */
export type Resolve = (hostname: string) => Promise<readonly string[]>;

export interface OutageOptions {
  /** How long to wait for the network before every fetch rejects with the code `network-down`. */
  maxPauseMs?: number;
  /** Told when the pause begins and when the network is back. */
  onChange?: (state: "down" | "up") => void;
}

export interface FetcherOptions extends Partial<FetchSettings> {
  /** Replaces the limit that `perHost` sets within this process. */
  hostLimiter?: HostLimiter;
  /** Pause when every request fails at once. Without it, such failures are results like any other. */
  outage?: OutageOptions;
  /** Where `http_proxy`, `https_proxy`, `all_proxy` and `no_proxy` are read; `process.env` by default. */
  env?: Readonly<Record<string, string | undefined>>;
  resolve?: Resolve;
  /** Replaces the address guard's list of private ranges. */
  isPrivate?: (ip: string) => boolean;
  /** Certificate authorities in PEM form, trusted in place of Node's. */
  ca?: string;
}

export interface PageRequest {
  /** The page that gave this address. Leave it out only for an address that the user typed or listed. */
  from?: Pick<Fetched, "isPrivate">;
  signal?: AbortSignal;
}

export interface ResourceRequest extends PageRequest {
  method?: string;
  /** Those that describe the connection, and User-Agent, are replaced by the fetcher's own. */
  headers?: Readonly<Record<string, string>>;
  body?: Uint8Array;
  /** With `manual`, a redirect is returned as it is. */
  redirect?: "follow" | "manual";
  maxBytes?: number;
  retries?: number;
  robots?: boolean;
}

const NUMBER_RANGES = {
  concurrency: [1, 65_536],
  perHost: [1, 65_536],
  hostDelayMs: [0, 86_400_000],
  timeoutMs: [1, 86_400_000],
  maxBytes: [1, 2 ** 30],
  maxRedirects: [0, 100],
  retries: [0, 20],
  retryDelayMs: [0, 86_400_000],
  maxRetryDelayMs: [0, 86_400_000],
} as const;

/** Fills in the defaults and refuses values out of range. */
export function fetchSettings(options: Partial<FetchSettings>): FetchSettings {
  const given = Object.keys(DEFAULT_FETCH_SETTINGS).map((name) => [name, options[name as keyof FetchSettings]]);
  const settings: FetchSettings = {
    ...DEFAULT_FETCH_SETTINGS,
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
  };
  for (const [name, [least, most]] of Object.entries(NUMBER_RANGES)) {
    const value = settings[name as keyof typeof NUMBER_RANGES];
    if (!Number.isInteger(value) || value < least || value > most) {
      throw invalidOption(name, value, `Give a whole number from ${least} to ${most}.`);
    }
  }
  if (typeof settings.robots !== "boolean") throw invalidOption("robots", settings.robots, "Give true or false.");
  if (typeof settings.userAgent !== "string" || !/^[a-z][ -~]*$/i.test(settings.userAgent)) {
    throw invalidOption("userAgent", settings.userAgent, "Give one line of ASCII that starts with your robot's name.");
  }
  if (!["typed", "never", "always"].includes(settings.privateAddresses)) {
    throw invalidOption("privateAddresses", settings.privateAddresses, 'Give "typed", "never" or "always".');
  }
  return settings;
}

function invalidOption(name: string, value: unknown, remedy: string): UsageError {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  return new UsageError("invalid-option", `The fetch option ${name} cannot be ${shown}.`, { value, remedy });
}

export const DEFAULT_FETCH_SETTINGS: Readonly<FetchSettings> = {
  concurrency: 256,
  perHost: 2,
  hostDelayMs: 0,
  timeoutMs: 20_000,
  maxBytes: MAX_PAGE_BYTES,
  maxRedirects: 10,
  retries: 2,
  retryDelayMs: 1000,
  maxRetryDelayMs: 30_000,
  robots: true,
  userAgent: `webtaxon/${PACKAGE.version} (web page classifier)`,
  privateAddresses: "typed",
};
