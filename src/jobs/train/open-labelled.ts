import { WebtaxonError } from "../../errors.js";
import { openSources } from "../../sources/open-sources.js";
import type { SourceOptions, Sources } from "../../sources/source.js";

/** Opens labelled files and folders, passing over the command's own files. A class folder with no page is refused. */
export async function openLabelled(
  inputs: readonly string[],
  options: SourceOptions,
  ownPaths: readonly (string | undefined)[],
): Promise<Sources> {
  const skipPaths = ownPaths.filter((path) => path !== undefined);
  const sources = await openSources(inputs, { ...options, labelled: true, skipPaths });
  const { emptyFolders } = sources;
  if (emptyFolders.length === 0 || options.labelsOptional) return sources;
  const others = emptyFolders.length > 1 ? `, nor do ${emptyFolders.length - 1} more` : "";
  throw new WebtaxonError("empty-class", `The class folder ${emptyFolders[0]} holds no page${others}.`, {
    value: emptyFolders,
    remedy: "Put HTML or text files in it, or remove it.",
  });
}

/** The share of the files' bytes that has been read, where that is known. */
export function fractionRead(...all: Sources[]): number | undefined {
  const total = all.reduce((sum, { totalBytes }) => sum + (totalBytes ?? Number.NaN), 0);
  return total > 0 ? all.reduce((sum, { bytesRead }) => sum + bytesRead, 0) / total : undefined;
}
