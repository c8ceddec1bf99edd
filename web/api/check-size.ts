import { formatBytes } from "../text/format.js";

/** The server refuses in mid-upload, which a browser reports as a lost connection. */
export function checkSize(file: File, limit = Number.POSITIVE_INFINITY): void {
  if (file.size <= limit) return;
  const problem = `${file.name} has ${formatBytes(file.size)}, and the limit here is ${formatBytes(limit)}.`;
  throw new Error(`${problem} Split it, or run: webtaxon classify FILE`);
}
