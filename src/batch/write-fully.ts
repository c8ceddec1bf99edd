import { writeSync } from "node:fs";
import { messageOf, WebtaxonError } from "../errors.js";

/** Writes all of `bytes` or throws: on a disk that is filling up, one write takes only a part. */
export function writeFully(file: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, bytes.length - done, position + done);
}

export function writeFailure(path: string, cause: unknown, resumable: boolean): WebtaxonError {
  if (cause instanceof WebtaxonError) return cause;
  const details = { value: path, cause };
  if (["ENOSPC", "EDQUOT", "EFBIG"].includes((cause as NodeJS.ErrnoException).code ?? "")) {
    const remedy = `Free some space and run the same command ${resumable ? "with --resume" : "again"}.`;
    return new WebtaxonError("disk-full", `There is no room left to write ${path}.`, { ...details, remedy });
  }
  const remedy = "Check that its folder exists and may be written to.";
  return new WebtaxonError("write-failed", `Cannot write ${path} (${messageOf(cause)}).`, { ...details, remedy });
}
