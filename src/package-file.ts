import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file shipped in the package, such as `models/general.model`; the same from `src/` and `dist/`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** From the package's own `package.json`. */
export const PACKAGE: { version: string; description: string } = JSON.parse(
  readFileSync(packageFile("package.json"), "utf8"),
);
