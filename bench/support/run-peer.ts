import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { virtualPython } from "./virtual-python.js";

const inBench = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Runs a script of `bench/peers` on one thread, and parses the JSON that it prints. */
export function runPeer<Report>(script: string, args: readonly string[]): Report {
  const output = execFileSync(virtualPython(inBench("peers")), [inBench(`peers/${script}`), ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 28,
    env: { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" },
  });
  return JSON.parse(output);
}
