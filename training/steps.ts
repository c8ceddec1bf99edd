import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { virtualPython } from "../bench/support/virtual-python.js";

const inTraining = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Where the steps of a build leave their work. */
export function inBuild(name = ""): string {
  mkdirSync(inTraining("build"), { recursive: true });
  return inTraining(`build/${name}`);
}

/** Keeps a step's result as `build/NAME.step`, so that a build that was stopped goes on. Delete the file to redo it. */
export async function step<Made>(name: string, make: () => Made | Promise<Made>): Promise<Made> {
  const file = inBuild(`${name}.step`);
  if (existsSync(file)) return deserialize(readFileSync(file));
  console.error(`Step: ${name}`);
  const made = await make();
  writeFileSync(file, serialize(made));
  return made;
}

/** Runs a script of `teacher/` on the build folder. `TRAINING_PYTHON` names a Python that has PyTorch already. */
export function runPython(script: string, ...args: string[]): void {
  const python = process.env.TRAINING_PYTHON ?? virtualPython(inTraining("teacher"));
  execFileSync(python, [inTraining(`teacher/${script}`), ...args, inBuild()], { stdio: "inherit" });
}

export function writeJsonLines(name: string, values: readonly unknown[]): void {
  writeFileSync(inBuild(name), values.map((value) => `${JSON.stringify(value)}\n`).join(""));
}

export function readFloats(name: string): Float32Array {
  return new Float32Array(new Uint8Array(readFileSync(inBuild(name))).buffer);
}
