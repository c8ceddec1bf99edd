import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf, WebtaxonError } from "../errors.js";

/** Writes beside the target and renames, so that an interrupted save leaves the old model whole. */
export async function saveModelFile(path: string, bytes: Uint8Array): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    const file = await open(draft, "wx");
    try {
      await file.writeFile(bytes);
      await file.sync();
      await file.close();
      await rename(draft, path);
    } finally {
      await file.close();
      await rm(draft, { force: true });
    }
  } catch (cause) {
    throw new WebtaxonError("model-unwritable", `The model cannot be saved as ${path}: ${messageOf(cause)}.`, {
      value: path,
      remedy: "Name a file in a folder that you may write to and that has room.",
      cause,
    });
  }
}
