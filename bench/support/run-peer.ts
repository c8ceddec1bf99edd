import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inBench = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The peers' Python, in a virtual environment that is made on first use. */
export function peerPython(): string {
  const python = inBench(".venv/bin/python");
  const requirements = inBench("peers/requirements.txt");
  const installed = inBench(".venv/installed.txt");
  if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(requirements))) {
    console.error("Installing the peers in bench/.venv");
    execFileSync("python3", ["-m", "venv", inBench(".venv")], { stdio: "inherit" });
    execFileSync(python, ["-m", "pip", "install", "--quiet", "-r", requirements], { stdio: "inherit" });
    writeFileSync(installed, readFileSync(requirements));
  }
  return python;
}

/** Runs a script of `bench/peers` on one thread, and parses the JSON that it prints. */
export function runPeer<Report>(script: string, args: readonly string[]): Report {
  const output = execFileSync(peerPython(), [inBench(`peers/${script}`), ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 28,
    env: { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" },
  });
  return JSON.parse(output);
}
