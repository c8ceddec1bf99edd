import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { ServerOptions } from "../../src/server/server-options.js";
import { startServer as start } from "../../src/server/start-server.js";
import { apiClient } from "./api-client.js";
import { scratchFolder } from "./scratch-folder.js";

/**
 * The real server on a free loopback port, by default on a new SQLite file. It closes when the current test ends.
 * Its client sends the token, and `visitor` does not.
 */
export async function startServer(options: Partial<ServerOptions> = {}) {
  const db = options.db ?? join(scratchFolder(), "directory.db");
  const logged: string[] = [];
  const defaults = { host: "127.0.0.1", port: 0, threads: 1, log: (message: string) => void logged.push(message) };
  const server = await start({ ...defaults, ...options, db, fetch: { hostDelayMs: 0, retries: 0, ...options.fetch } });
  onTestFinished(server.close);
  return { ...server, ...apiClient(server.url, server.token), visitor: apiClient(server.url), db, logged };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
