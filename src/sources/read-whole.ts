import { WebtaxonError } from "../errors.js";
import { MAX_WHOLE_FILE_BYTES, megabytes } from "./limits.js";
import type { OpenFile } from "./open-file.js";

/** All of a file whose format keeps its index at the end. */
export async function readWhole(file: OpenFile, remedy: string): Promise<Buffer> {
  const bytes = (file.entry.size ?? 0) > MAX_WHOLE_FILE_BYTES ? undefined : await file.bytes.read(MAX_WHOLE_FILE_BYTES);
  if (bytes && !(await file.bytes.next())) return bytes;
  throw new WebtaxonError("input-too-large", `The file is larger than ${megabytes(MAX_WHOLE_FILE_BYTES)}.`, { remedy });
}
