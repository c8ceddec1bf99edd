// Compiles each folder here to dist/NAME.wasm, with the options in asconfig.json.
import { readdirSync } from "node:fs";
import { main as compile } from "assemblyscript/asc";

for (const entry of readdirSync("kernels", { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const argv = [`kernels/${entry.name}/index.ts`, "--outFile", `dist/${entry.name}.wasm`];
  const { error } = await compile(argv, { stderr: process.stderr });
  if (error) throw error;
}
