import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A Python that has what the folder's `requirements.txt` lists, in a virtual environment made there on first use. */
export function virtualPython(folder: string): string {
  const environment = join(folder, ".venv");
  const python = join(environment, "bin/python");
  const requirements = join(folder, "requirements.txt");
  const installed = join(environment, "installed.txt");
  if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(requirements))) {
    console.error(`Installing Python packages in ${environment}`);
    execFileSync("python3", ["-m", "venv", environment], { stdio: "inherit" });
    execFileSync(python, ["-m", "pip", "install", "--quiet", "-r", requirements], { stdio: "inherit" });
    writeFileSync(installed, readFileSync(requirements));
  }
  return python;
}
