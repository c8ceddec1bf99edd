import { createHash } from "node:crypto";
import { extname } from "node:path";
import { messageOf, UsageError, WebtaxonError } from "../../core/errors.js";
import { checkOutput, type OutputGuard, type OutputKind, replaceFile } from "../../replace-file.js";
import type { DiscoveredGroup, DiscoveredPages } from "./discovery.js";
import { pagesComment, taxonomyText } from "./taxonomy-text.js";

const HEADING = `Rename, join or delete categories and change their keywords as you like. Then make a model of them:
  webtaxon train --taxonomy THIS_FILE --out mine.model`;
const OTHER_FORMAT = /^\.(jsonl?|[ct]sv|xlsx?|parquet|html?|model|gz)$/i;

const TAXONOMY_OUTPUT: OutputKind = {
  name: "as discover left it",
  flag: "--out",
  // People edit this file in place, so its first line alone would not show that it may be replaced.
  recognises: (start) => start === signed(start.slice(start.indexOf("\n") + 1)),
  unwritable,
};

/** The taxonomy file of some groups. */
export function discoveryText(groups: readonly DiscoveredGroup[], outliers: DiscoveredPages): string {
  const categories = groups.map(({ name, keywords, rows, examples }) => {
    return { label: name, keywords, pageCount: rows.length, examples };
  });
  const rest = [
    '\n# For pages that fit none of these, remove the "# " before "Other:".\n# Other:\n',
    outliers.rows.length > 0 ? pagesComment(outliers.rows.length, outliers.examples, " set aside") : "",
  ];
  return signed(taxonomyText(categories, HEADING) + rest.join(""));
}

/** Refuses, before any work is done, a file that must not be written. */
export async function checkDiscoveryFile(path: string, guard: OutputGuard): Promise<void> {
  await checkOutput(path, TAXONOMY_OUTPUT, guard);
  if (!OTHER_FORMAT.test(extname(path))) return;
  throw new UsageError("invalid-output", `discover writes a taxonomy in YAML, and no ${extname(path)} file.`, {
    value: path,
    remedy: "End the name in .yaml. For each group's rows add --format json, and for a map --report FILE.html.",
  });
}

export async function saveDiscovery(path: string, yaml: string): Promise<void> {
  await replaceFile(path, yaml).catch((cause) => Promise.reject(unwritable(path, cause)));
}

function signed(body: string): string {
  const checksum = createHash("sha256").update(body).digest("hex").slice(0, 12);
  return `# Categories that webtaxon discover found (checksum ${checksum}).\n${body}`;
}

function unwritable(path: string, cause: unknown): WebtaxonError {
  return new WebtaxonError("taxonomy-unwritable", `The taxonomy cannot be written to ${path}: ${messageOf(cause)}.`, {
    value: path,
    remedy: "Give --out a path in a folder that you may write to.",
    cause,
  });
}
