import { homedir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { DEFAULT_FETCH_SETTINGS as DEFAULTS, type FetchSettings } from "../net/fetch-options.js";
import { integer, seconds } from "./option-parsers.js";

export interface FetchFlags {
  concurrency: number;
  perHost: number;
  delay: number;
  timeout: number;
  retries: number;
  maxRedirects: number;
  robots: boolean;
  userAgent?: string;
}

const MOST_REQUESTS = 65_536;

/** Adds the flags of every command that fetches. */
export function addFetchOptions(command: Command): Command {
  return command
    .optionsGroup("Fetching:")
    .option("--concurrency <n>", "requests in flight", integer(1, MOST_REQUESTS), DEFAULTS.concurrency)
    .option("--per-host <n>", "requests in flight to one host", integer(1, MOST_REQUESTS), DEFAULTS.perHost)
    .option("--delay <seconds>", "least time between requests to one host", seconds(0), DEFAULTS.hostDelayMs / 1000)
    .option("--timeout <seconds>", "time for one request", seconds(0.001), DEFAULTS.timeoutMs / 1000)
    .option("--retries <n>", "further tries after a 5xx or 429", integer(0, 20), DEFAULTS.retries)
    .option("--max-redirects <n>", "redirects followed for one address", integer(0, 100), DEFAULTS.maxRedirects)
    .option("--user-agent <text>", "the name under which pages are asked for")
    .option("--no-robots", "do not read robots.txt");
}

export function fetchSettingsOf(flags: FetchFlags): Partial<FetchSettings> {
  const { concurrency, perHost, retries, maxRedirects, robots, userAgent } = flags;
  const times = { hostDelayMs: Math.round(flags.delay * 1000), timeoutMs: Math.round(flags.timeout * 1000) };
  return { concurrency, perHost, retries, maxRedirects, robots, userAgent, ...times };
}

/** Adds `--cache`, for commands that fetch labelled pages. */
export function addCacheOptions(command: Command): Command {
  return command
    .option("--cache <folder>", "where fetched pages are kept (default: ~/.cache/webtaxon/pages)")
    .option("--no-cache", "fetch every page anew, and keep none");
}

export function cacheFolderOf({ cache }: { cache?: string | false }): string | undefined {
  if (cache === false) return undefined;
  return cache ?? join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "webtaxon", "pages");
}
