import { existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, UsageError, WebtaxonError } from "../core/errors.js";
import { looksLikeAddress } from "../core/page/address.js";
import { formatOfName } from "./detect-format.js";
import { type Entry, STDIN_NAME } from "./entry.js";
import { type Listing, type ListingOptions, listFolder } from "./list-folder.js";
import type { Input, SourceOptions } from "./source.js";

const HAS_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
/** `.zip` is a top-level domain too, but hardly ever meant as one. */
const PATH_LIKE = /^[.~/]|\\|^[^/]*\.zip$/i;

interface ResolvedInputs {
  entries: Entry[];
  emptyFolders: string[];
  skippedFiles: number;
}

/** Tells files from addresses and opens folders, so that a mistyped name is refused before any work is done. */
export function resolveInputs(inputs: readonly Input[], options: SourceOptions): ResolvedInputs {
  if (inputs.indexOf("-") !== inputs.lastIndexOf("-")) {
    throw new UsageError("invalid-option", "Standard input can be read only once.", { remedy: "Give - once." });
  }
  const resolved: ResolvedInputs = { entries: [], emptyFolders: [], skippedFiles: 0 };
  const skipPaths = new Set(options.skipPaths?.map((path) => resolve(path)));
  for (const input of inputs) {
    if (typeof input !== "string") {
      resolved.entries.push({ name: input.name, bytes: input.bytes, size: input.bytes.length });
      continue;
    }
    const stats = input === "-" || HAS_SCHEME.test(input) ? undefined : statsOf(input);
    if (stats?.isDirectory()) {
      const listing = listInput(input, { skipPaths, mayBeClass: inputs.length > 1 });
      for (const file of listing.files) resolved.entries.push(file);
      if (options.labelled) resolved.emptyFolders.push(...listing.emptyFolders);
      resolved.skippedFiles += listing.skippedFiles;
    } else if (stats) {
      resolved.entries.push({ name: input, path: input, size: stats.isFile() ? stats.size : undefined });
    } else if (input === "-") {
      resolved.entries.push({ name: STDIN_NAME, size: undefined });
    } else {
      resolved.entries.push({ url: checkedAddress(input.trim()), size: input.length });
    }
  }
  return resolved;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(code)) return undefined;
    throw unreadable(path, error);
  }
}

function listInput(folder: string, options: ListingOptions): Listing {
  let listing: Listing;
  try {
    listing = listFolder(folder, options);
  } catch (error) {
    throw unreadable(folder, error);
  }
  if (listing.files.length > 0) return listing;
  throw new UsageError("empty-input", `The folder ${folder} holds no pages, tables or archives.`, {
    value: folder,
    remedy: "Check the path; hidden files, images, scripts and PDFs are not read.",
  });
}

function unreadable(path: string, cause: unknown): WebtaxonError {
  const remedy = "Check its permissions.";
  return new WebtaxonError("unreadable-input", `Cannot read ${path} (${messageOf(cause)}).`, { value: path, remedy });
}

function checkedAddress(input: string): string {
  if (HAS_SCHEME.test(input)) return input;
  const [first = ""] = input.split("/");
  // A slip such as `sites.cv` or `page.ht` is a well-formed domain.
  const meant = similarFile(input);
  const isPath = PATH_LIKE.test(input) || meant !== undefined || (first !== input && existsSync(first));
  if (!isPath && looksLikeAddress(input)) return input;
  throw new UsageError("input-not-found", `There is no file or folder "${input}".`, {
    value: input,
    remedy: `${meant ? `Did you mean "${meant}"?` : "Check the name."} If it is a web address, put https:// before it.`,
  });
}

function similarFile(path: string): string | undefined {
  const typed = basename(path).toLowerCase();
  try {
    const name = readdirSync(dirname(path)).find(
      (file) => isOneSlipFrom(typed, file.toLowerCase()) && formatOfName(file) !== undefined,
    );
    return name && join(dirname(path), name);
  } catch {
    return undefined;
  }
}

/** Equal but for one character added, dropped or changed, or two swapped. */
function isOneSlipFrom(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const swapped = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || swapped;
}
