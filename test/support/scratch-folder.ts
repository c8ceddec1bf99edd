import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that is removed when the current test ends. A concurrent test passes its own hook. */
export function scratchFolder(onFinished = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "webtaxon-"));
  onFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
