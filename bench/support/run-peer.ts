import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { virtualPython } from "./virtual-python.js";

const ONE_THREAD = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };

const inBench = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function runPython(args: readonly string[]): string {
  return execFileSync(virtualPython(inBench("peers")), args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 28,
    env: ONE_THREAD,
  });
}

/** Runs a script of `bench/peers` on one thread, and parses the JSON that it prints. */
export function runPeer<Report>(script: string, args: readonly string[]): Report {
  return JSON.parse(runPython([inBench(`peers/${script}`), ...args]));
}

/** Runs a script, and then prints its process's CPU seconds. */
const REPORT_CPU = `
import runpy, sys, time
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
print(time.process_time())`;

/** The CPU seconds of a script's whole process, start-up included. */
export function timePeer(script: string, args: readonly string[]): number {
  return Number(runPython(["-c", REPORT_CPU, inBench(`peers/${script}`), ...args]));
}

export interface RunningPeer<Report> {
  ask(line: string): Promise<Report>;
  end(): void;
}

/** Starts a script of `bench/peers` that answers each line of input with a line of JSON. */
export function startPeer<Report>(script: string, args: readonly string[]): RunningPeer<Report> {
  const { stdin, stdout } = spawn(virtualPython(inBench("peers")), [inBench(`peers/${script}`), ...args], {
    stdio: ["pipe", "pipe", "inherit"],
    env: ONE_THREAD,
  });
  const answers = createInterface(stdout)[Symbol.asyncIterator]();
  return {
    async ask(line: string): Promise<Report> {
      stdin.write(`${line}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`${script} ended without an answer.`);
      return JSON.parse(value);
    },
    end: (): void => void stdin.end(),
  };
}
