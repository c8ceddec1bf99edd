import { readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { packageFile } from "../package-file.js";
import { messageOf, WebtaxonError } from "./errors.js";
import { MAX_FILE_BYTES } from "./model/model-file-layout.js";

export const BUNDLED_MODEL = packageFile("models/general.model");

/** A model file's bytes, in memory that threads can share. */
export async function readModelFile(path: string): Promise<Uint8Array> {
  try {
    const file = await open(path);
    try {
      const { size } = await file.stat();
      if (size > MAX_FILE_BYTES) throw new Error("it is larger than any model");
      const bytes = new Uint8Array(new SharedArrayBuffer(size));
      let filled = 0;
      while (filled < size) {
        const { bytesRead } = await file.read(bytes, filled, size - filled, filled);
        if (bytesRead === 0) break;
        filled += bytesRead;
      }
      return bytes.subarray(0, filled);
    } finally {
      await file.close();
    }
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    throw new WebtaxonError(
      isMissing ? "model-not-found" : "model-unreadable",
      isMissing ? `There is no model file at ${path}.` : `The model file ${path} cannot be read: ${messageOf(cause)}.`,
      { value: path, remedy: "Give the path of a file that `webtaxon train` wrote.", cause },
    );
  }
}

/** A file shipped in the package, such as `dist/scan.wasm`. */
export function readPackageFile(path: string): Buffer {
  return readFileSync(packageFile(path));
}

/** An interrupted save leaves the old model whole. */
export async function saveModelFile(path: string, bytes: Uint8Array): Promise<void> {
  const { replaceFile } = await import("../replace-file.js");
  try {
    await replaceFile(path, bytes);
  } catch (cause) {
    throw unwritableModel(path, cause);
  }
}

export function unwritableModel(path: string, cause: unknown): WebtaxonError {
  return new WebtaxonError("model-unwritable", `The model cannot be saved as ${path}: ${messageOf(cause)}.`, {
    value: path,
    remedy: "Name a file in a folder that you may write to and that has room.",
    cause,
  });
}
