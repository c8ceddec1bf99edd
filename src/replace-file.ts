import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Writes beside the target and renames, so that an interruption leaves the old file whole. Makes missing folders. */
export async function replaceFile(path: string, content: Uint8Array | string | AsyncIterable<string>): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  const file = await open(draft, "wx");
  try {
    await writeFile(file, content);
    await file.sync();
    await file.close();
    await rename(draft, path);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
