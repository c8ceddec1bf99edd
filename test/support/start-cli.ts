import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { cliPath } from "./run-cli.js";

/** Starts the built command and leaves it running. It is killed when the current test ends. */
export function startCli(args: string[], options: { cwd?: string; env?: object } = {}) {
  const child = spawn(process.execPath, [cliPath, ...args], {
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(() => ({ code: child.exitCode, ...output }));
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await kill()));
  return { child, output, ended, kill, says: (text: string) => until(() => output.stderr.includes(text)) };
}

/** Waits for a condition for as long as a loaded machine may need. */
export function until(condition: () => unknown) {
  return vi.waitUntil(condition, { timeout: 45_000, interval: 20 });
}
