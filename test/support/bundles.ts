import { execFile } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { packageFile } from "../../src/package-file.js";
import { scratchFolder } from "./scratch-folder.js";

/** A user's project, in which webtaxon and the bundlers are installed. It may begin as a copy of an example. */
export function userProject(example?: string) {
  const folder = scratchFolder();
  if (example) cpSync(packageFile(`examples/${example}`), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packageFile("."), join(folder, "node_modules/webtaxon"));
  for (const name of ["esbuild", "vite"]) {
    symlinkSync(packageFile(`node_modules/${name}`), join(folder, "node_modules", name));
  }
  return folder;
}

export function runNode(cwd: string, ...args: string[]) {
  // Vitest's NODE_PATH would let a bundle find packages that a user's would not.
  return promisify(execFile)(process.execPath, args, { cwd, env: { PATH: process.env.PATH } });
}
