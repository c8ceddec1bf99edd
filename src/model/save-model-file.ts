import { messageOf, WebtaxonError } from "../errors.js";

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
