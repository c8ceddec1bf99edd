import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { FileEntry } from "./entry.js";

/** What operating systems and editors leave in folders. */
const CLUTTER = /^(?:\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;
const NOT_PAGES = new RegExp(
  `\\.(?:${[
    "jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|webm|ogg|wav|mov|avi|woff2?|[ot]tf|eot",
    "css|m?js|map|wasm|pdf|ps|docx?|pptx?|exe|model|sqlite|db|cdxj?|idx|crc|wat",
  ].join("|")})(?:\\.gz|\\.zst)?$`,
  "i",
);
/** Beside `page.html`, a browser saves the page's images and frames in `page_files`. */
const SAVED_ASSETS = /^(.+)[_-](?:files|fichiers|dateien|archivos|soubory|fi[șş]iere)$/i;

export interface Listing {
  files: FileEntry[];
  emptyFolders: string[];
  skippedFiles: number;
}

export interface ListingOptions {
  /** Absolute paths. */
  skipPaths: ReadonlySet<string>;
  /** Whether a folder with no subfolders is a class itself, as in `train sport/ news/`. */
  mayBeClass: boolean;
}

/** The files under a folder, depth first and by name, in an order that no locale or file system changes. */
export function listFolder(root: string, { skipPaths, mayBeClass }: ListingOptions): Listing {
  const listing: Listing = { files: [], emptyFolders: [], skippedFiles: 0 };

  function visit(folder: string, classes: string[], ancestors: string[]): void {
    const realPath = realpathSync(folder);
    if (ancestors.includes(realPath)) return; // a link back up
    const children = childrenOf(folder);
    const isClass = mayBeClass && folder === root && !children.some((child) => child.isDirectory());
    const label = isClass ? basename(resolve(root)) : classes.join("/");
    const before = listing.files.length;
    for (const child of children) {
      const path = join(folder, child.name);
      if (skipPaths.has(resolve(path))) continue;
      const stats = statsOf(path);
      if (stats?.isDirectory()) visit(path, [...classes, child.name], [...ancestors, realPath]);
      else if (NOT_PAGES.test(child.name) || (stats && !stats.isFile())) listing.skippedFiles++;
      else {
        const { size = 0, mtimeMs: modified } = stats ?? {};
        listing.files.push({ name: path, path, size, modified, found: true, label: label || undefined });
      }
    }
    if (label && listing.files.length === before) listing.emptyFolders.push(folder);
  }

  visit(root, [], []);
  return listing;
}

function childrenOf(folder: string): Dirent[] {
  const children = readdirSync(folder, { withFileTypes: true }).filter((child) => !CLUTTER.test(child.name));
  const names = new Set(children.map((child) => child.name));
  const holdsAssets = (child: Dirent): boolean => {
    const page = child.isDirectory() ? SAVED_ASSETS.exec(child.name)?.[1] : undefined;
    return page !== undefined && (names.has(`${page}.html`) || names.has(`${page}.htm`));
  };
  return children.filter((child) => !holdsAssets(child)).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Undefined for a broken link, which is listed all the same, so that it gets a failed row. */
function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
