import { homedir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";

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
