import { createHash, type Hash } from "node:crypto";
import { open } from "node:fs/promises";
import { ROLES } from "./column-names.js";
import type { Entry } from "./entry.js";
import type { SourceOptions } from "./source.js";

/** Files that people edit by hand are hashed whole; larger ones by evenly spaced samples. */
const HASHED_BYTES = 32 * 1024 * 1024;
const SAMPLES = 64;
const SAMPLE_BYTES = 16 * 1024;

/** Rests on content, so that it survives copying, except for the small files of a folder, which may be millions. */
export async function fingerprint(entries: readonly Entry[], options: SourceOptions): Promise<string> {
  const { inputFormat, labelSeparator, sheet, encoding, maxBytes, labelled = false, keepColumns = false } = options;
  const columns = ROLES.map((role) => options[`${role}Column`]);
  const settings = [inputFormat, labelSeparator, sheet, encoding, maxBytes, labelled, keepColumns, columns];
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const entry of entries) {
    hash.update(JSON.stringify("url" in entry ? [entry.url] : [entry.name, entry.size]));
    if ("url" in entry) continue;
    if (entry.bytes) hash.update(entry.bytes);
    else if (entry.found && entry.size! <= HASHED_BYTES) hash.update(String(entry.modified));
    // A file that cannot be read gets its failed row later.
    else await hashContent(hash, entry.path!, entry.size!).catch(() => hash.update("unreadable"));
  }
  return hash.digest("hex").slice(0, 32);
}

async function hashContent(hash: Hash, path: string, size: number): Promise<void> {
  const handle = await open(path);
  try {
    if (size <= HASHED_BYTES) {
      for await (const chunk of handle.createReadStream({ autoClose: false })) hash.update(chunk);
      return;
    }
    const sample = Buffer.alloc(SAMPLE_BYTES);
    for (let index = 0; index < SAMPLES; index++) {
      await handle.read(sample, 0, SAMPLE_BYTES, Math.floor(((size - SAMPLE_BYTES) * index) / (SAMPLES - 1)));
      hash.update(sample);
    }
  } finally {
    await handle.close();
  }
}
