import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { UsageError } from "../../errors.js";

interface OutputErrors {
  /** For a path that is an input or no file. */
  remedy: string;
  unwritable(path: string, cause: unknown): Error;
}

/** Finds out before long work, rather than after it, that its result has nowhere to go or would replace an input. */
export async function checkOutput(
  path: string,
  inputs: readonly (string | undefined)[],
  { remedy, unwritable }: OutputErrors,
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  const refusal = (what: string): UsageError =>
    new UsageError("invalid-output", `${path} is ${what}.`, { value: path, remedy });
  if (existing && !existing.isFile()) throw refusal("not a file");
  for (const input of existing ? inputs : []) {
    const other = input === undefined ? undefined : await stat(input).catch(() => undefined);
    if (other && other.dev === existing!.dev && other.ino === existing!.ino) throw refusal("one of the inputs");
  }
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    try {
      return await access(`${folder}/`, constants.W_OK);
    } catch (cause) {
      const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
      if (!isMissing || folder === dirname(folder)) throw unwritable(path, cause);
    }
  }
}
