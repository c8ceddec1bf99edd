import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { packageFile } from "../../dist/package-file.js";

/** Runs in the command's process. On Linux `maxRSS` starts from the parent's peak, so the kernel's own mark is read. */
const REPORT_USAGE = `
  import { existsSync, readFileSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => {
    const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
    console.error("peak-kib", /VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
    console.error("cpu", process.cpuUsage().user + process.cpuUsage().system);
  });`;

interface RunningCommand {
  child: ChildProcess;
  stderr: () => string;
  /** Resolves to its CPU seconds, on all threads. Rejects unless it exits with 0. */
  ended: Promise<number>;
  /** Known once it has ended. */
  peakMegabytes: () => number;
}

/** Starts the built `webtaxon`. */
export function startCommand(args: readonly string[]): RunningCommand {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const command = ["--import", hook, packageFile("dist/cli/main.js"), ...args];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "ignore", "pipe"] });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr += text;
  });
  const ended = once(child, "close").then(([code]) => {
    if (code !== 0) throw new Error(`webtaxon ${args[0]} failed:\n${stderr}`);
    return Number(/^cpu (\d+)/m.exec(stderr)?.[1]) / 1e6;
  });
  const peakMegabytes = (): number => (Number(/^peak-kib (\d+)/m.exec(stderr)?.[1]) * 1024) / 1e6;
  return { child, stderr: () => stderr, ended, peakMegabytes };
}
