import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { messageOf, WebtaxonError } from "../core/errors.js";
import type { Fetched, FetchFailure } from "../net/fetch-outcome.js";
import { replaceFile } from "../replace-file.js";

export type KeptPage =
  Pick<Fetched, "ok" | "finalUrl" | "httpStatus" | "contentType" | "bytes" | "truncated" | "viaPrivate"> | FetchFailure;

/** Part of each file's name: another format takes other names. */
const CACHE_VERSION = 2;
const LINE_FEED = 0x0a;

/** Fetched pages on disk, a gzipped file each: a line of JSON, then the body. */
export class PageCache {
  constructor(private readonly folder: string) {}

  /** A missing or damaged entry is simply fetched again. */
  async get(key: string): Promise<KeptPage | undefined> {
    try {
      const entry = gunzipSync(await readFile(this.pathOf(key)));
      const lineEnd = entry.indexOf(LINE_FEED);
      return { ...JSON.parse(entry.toString("utf8", 0, lineEnd)), bytes: entry.subarray(lineEnd + 1) };
    } catch {
      return undefined;
    }
  }

  /** Keeps pages, and the refusals that another try would only repeat. */
  async put(key: string, page: KeptPage): Promise<void> {
    if (!page.ok && !isLasting(page)) return;
    const { finalUrl, httpStatus, viaPrivate } = page;
    const head = page.ok
      ? { ok: true, finalUrl, httpStatus, viaPrivate, contentType: page.contentType, truncated: page.truncated }
      : page;
    const entry = Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), page.ok ? page.bytes : Buffer.alloc(0)]);
    try {
      await replaceFile(this.pathOf(key), gzipSync(entry, { level: 1 }));
    } catch (cause) {
      throw new WebtaxonError("cache-unwritable", `Pages cannot be kept in ${this.folder}: ${messageOf(cause)}.`, {
        value: this.folder,
        remedy: "Name another folder with --cache, or pass --no-cache.",
        cause,
      });
    }
  }

  private pathOf(key: string): string {
    const name = createHash("sha256").update(key).digest("hex");
    return join(this.folder, name.slice(0, 2), `${name.slice(2, 32)}.v${CACHE_VERSION}.gz`);
  }
}

function isLasting({ error }: FetchFailure): boolean {
  return ["http-404", "http-410", "not-a-page"].includes(error.code);
}
