import { open } from "node:fs/promises";
import { messageOf, WebtaxonError } from "../errors.js";
import { MAX_FILE_BYTES } from "./model-file-layout.js";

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
