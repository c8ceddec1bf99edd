// Compiles each folder here, with the options in asconfig.json, and writes the WebAssembly into TypeScript modules.
// Inside the JavaScript, it goes wherever a bundler takes that, with no loader to configure.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { main as compile } from "assemblyscript/asc";

function writeModule(path: string, declaration: string): void {
  writeFileSync(path, `// Written by kernels/build.ts. WebAssembly in Base64.\nexport const ${declaration};\n`);
}

const kernels: Record<string, string> = {};
for (const entry of readdirSync("kernels", { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const { error } = await compile([`kernels/${entry.name}/index.ts`, "--outFile", "kernel.wasm"], {
    stderr: process.stderr,
    writeFile(_name: string, content: Uint8Array | string): void {
      kernels[entry.name] = Buffer.from(content).toString("base64");
    },
  });
  if (error) throw error;
}
const names = Object.keys(kernels).map((name) => JSON.stringify(name));
writeModule(
  "src/core/kernels.generated.ts",
  `KERNELS: Record<${names.join(" | ")}, string> = ${JSON.stringify(kernels)}`,
);

const snowball = readFileSync("vendor/multilingual-stemmer/index_bg.wasm", "base64");
writeModule("src/core/text/snowball.generated.ts", `SNOWBALL: string = "${snowball}"`);
