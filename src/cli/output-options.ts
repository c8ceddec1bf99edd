import { Option } from "commander";

/** For every command that writes a file; `checkOutput` takes its value. */
export function overwriteOption(): Option {
  return new Option("--overwrite", "replace a file that is not an earlier output of this kind; never an input");
}

export function textOrJsonOption(): Option {
  return new Option("-f, --format <name>", "for people, or for programs").choices(["text", "json"]).default("text");
}
