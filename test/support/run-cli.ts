import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const cliPath = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs the built command as a user would, and resolves whatever its exit code. */
export function runCli(args: string[], options: { stdin?: string | Buffer; cwd?: string; env?: object } = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const settings = { cwd: options.cwd, env: { ...process.env, ...options.env }, maxBuffer: 1 << 28 };
    const child = execFile(process.execPath, [cliPath, ...args], settings, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on("error", () => {}).end(options.stdin);
  });
}

export function parseLines(jsonLines: string) {
  return jsonLines
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
