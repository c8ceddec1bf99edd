import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { findProgram } from "./find-program.js";
import { freePort } from "./free-port.js";

export const redisProgram = findProgram("redis-server");

/** A Redis on a free loopback port that stores nothing on disk and stops when the current test ends. */
export async function startRedis(...settings: string[]) {
  const port = await freePort();
  const server = spawn(redisProgram!, ["--port", String(port), "--bind", "127.0.0.1", "--save", "", ...settings]);
  const ended = once(server, "exit");
  onTestFinished(async () => {
    server.kill("SIGKILL");
    await ended;
  });
  let log = "";
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => {
      log += text;
      if (/ready to accept connections/i.test(log)) resolve(undefined);
    });
    ended.then(() => reject(new Error(`redis-server did not start:\n${log}`)), reject);
  });
  return { url: `redis://127.0.0.1:${port}`, port };
}
