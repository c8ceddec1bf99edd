import { UsageError } from "../errors.js";
import { openSources } from "../sources/open-sources.js";
import type { SourceItem, SourceOptions } from "../sources/source.js";

/** All rows of some addresses and files, for a job that needs them at once. `what` names them in a refusal. */
export async function readItems(
  inputs: readonly string[],
  limit: { most: number; what: string },
  options: SourceOptions = {},
): Promise<SourceItem[]> {
  const items: SourceItem[] = [];
  for await (const item of await openSources(inputs, options)) {
    if (items.push(item) <= limit.most) continue;
    throw new UsageError("input-too-large", `There are too many ${limit.what}.`, {
      value: inputs,
      remedy: `Give at most ${limit.most.toLocaleString("en")}.`,
    });
  }
  return items;
}
