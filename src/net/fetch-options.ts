import {
  checkOptions,
  choiceOption,
  countOption,
  FUNCTION,
  OBJECT,
  pickOptions,
  plainOption,
  type SpecsOf,
  SWITCH,
  TEXT,
} from "../core/options.js";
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

const DAY_MS = 86_400_000;

const FETCH_SETTINGS: SpecsOf<FetchSettings> = {
  concurrency: countOption(1, 65_536),
  perHost: countOption(1, 65_536),
  hostDelayMs: countOption(0, DAY_MS),
  timeoutMs: countOption(1, DAY_MS),
  maxBytes: countOption(1, 2 ** 30),
  maxRedirects: countOption(0, 100),
  retries: countOption(0, 20),
  retryDelayMs: countOption(0, DAY_MS),
  maxRetryDelayMs: countOption(0, DAY_MS),
  robots: SWITCH,
  userAgent: plainOption(
    "one line of ASCII that starts with your robot's name",
    (given) => typeof given === "string" && /^[a-z][ -~]*$/i.test(given),
  ),
  privateAddresses: choiceOption(["typed", "never", "always"], ""),
};

export const FETCHER_OPTIONS: SpecsOf<FetcherOptions> = {
  ...FETCH_SETTINGS,
  hostLimiter: OBJECT,
  outage: OBJECT,
  env: OBJECT,
  resolve: FUNCTION,
  isPrivate: FUNCTION,
  ca: TEXT,
};

/** Checks the options, and gives those that are plain data with the defaults filled in. */
export function fetchSettings(options: FetcherOptions): FetchSettings {
  return {
    ...DEFAULT_FETCH_SETTINGS,
    ...pickOptions<Partial<FetchSettings>>(
      FETCH_SETTINGS,
      checkOptions<FetcherOptions>("fetch", FETCHER_OPTIONS, options),
    ),
  };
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

export function outageOptions(networkWaitMs: number, log: (message: string) => void): OutageOptions | undefined {
  if (networkWaitMs === 0) return undefined;
  const down = `Every request is failing. Waiting up to ${networkWaitMs / 1000} s for the network.`;
  return { maxPauseMs: networkWaitMs, onChange: (state) => log(state === "down" ? down : "The network is back.") };
}
