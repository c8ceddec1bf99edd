import type { Command } from "commander";
import { CRAWL_LIMITS } from "../crawl/limits.js";
import type { Item } from "../sources/source.js";
import { repeated } from "./option-parsers.js";

export interface AimFlags {
  topic?: string[];
  like?: string[];
}

/** Adds the flags that say what a command looks for. */
export function addAimOptions(command: Command): Command {
  return command
    .option("--topic <id>", "look for this topic and those under it; repeat it for more", repeated)
    .option("--like <page>", "or for pages like this URL or file; repeat it for more", repeated);
}

export async function aimOf({ topic: topics = [], like = [] }: AimFlags): Promise<{ topics: string[]; like: Item[] }> {
  (await import("../crawl/find-aim.js")).checkAim(topics, like);
  const { readItems } = await import("../sources/open-sources.js");
  return { topics, like: await readItems(like, { most: CRAWL_LIMITS.examples, what: "example pages" }) };
}
