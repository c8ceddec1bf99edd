import { messageOf, WebtaxonError } from "../errors.js";
import type { OutputKind } from "../replace-file.js";
import { MAGIC } from "./model-file-layout.js";

export const MODEL_OUTPUT: OutputKind = {
  name: "a model",
  flag: "--out",
  // The format version follows: a small number, where a text would go on.
  recognises: (start) => start.startsWith(MAGIC) && start.startsWith("\0\0", MAGIC.length + 2),
  unwritable: unwritableModel,
};

/** An interrupted save leaves the old model whole. */
export async function saveModelFile(path: string, bytes: Uint8Array): Promise<void> {
  const { replaceFile } = await import("../replace-file.js");
  try {
    await replaceFile(path, bytes);
  } catch (cause) {
    throw unwritableModel(path, cause);
  }
}

function unwritableModel(path: string, cause: unknown): WebtaxonError {
  return new WebtaxonError("model-unwritable", `The model cannot be saved as ${path}: ${messageOf(cause)}.`, {
    value: path,
    remedy: "Name a file in a folder that you may write to and that has room.",
    cause,
  });
}
