import { Option } from "commander";
import { DIRECTORY_LIMITS } from "../directory/limits.js";
import { integer, repeated } from "./option-parsers.js";

export interface HitFlags {
  topic?: string[];
  limit: number;
  offset?: number;
  format?: HitStyle["format"];
}

export interface HitStyle {
  format: "text" | "jsonl";
  colour: boolean;
}

/** For the commands that list stored pages as hits. */
export function hitOptions(): Option[] {
  const { pageSize, searchDepth } = DIRECTORY_LIMITS;
  return [
    new Option("--topic <id>", "only this topic and those under it; repeat it for more").argParser(repeated),
    new Option("--limit <n>", "how many hits").argParser(integer(1, pageSize)).default(20),
    new Option("--offset <n>", "how many hits to skip").argParser(integer(0, searchDepth)),
    new Option("-f, --format <name>", "default: text on a terminal, else jsonl").choices(["text", "jsonl"]),
  ];
}

export function hitStyle(format: HitFlags["format"]): HitStyle {
  const { isTTY } = process.stdout;
  return { format: format ?? (isTTY ? "text" : "jsonl"), colour: isTTY && process.stdout.hasColors() };
}
