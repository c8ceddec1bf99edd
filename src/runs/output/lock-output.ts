import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { WebtaxonError } from "../../core/errors.js";

/** Names that the system frees when their owner dies, so that `kill -9` leaves no stale lock. macOS has none. */
const NAMESPACES: Partial<Record<NodeJS.Platform, string>> = { linux: "\0", win32: "\\\\.\\pipe\\" };

/** Keeps a second run on this machine from writing the same file. Resolves to the function that unlocks it. */
export async function lockOutput(path: string): Promise<() => void> {
  const fullPath = join(realpathSync(dirname(path)), basename(path));
  const namespace = NAMESPACES[process.platform];
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    const name = `webtaxon-${createHash("sha256").update(fullPath).digest("hex")}`;
    if (namespace) await once(server.listen(namespace + name), "listening");
  } catch (error) {
    // A sandbox that allows no sockets still allows a run.
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") {
      throw new WebtaxonError("output-in-use", `Another run is writing ${path}.`, {
        value: path,
        remedy: "Wait for it to end, or choose another --output.",
      });
    }
  }
  return () => server.close();
}
