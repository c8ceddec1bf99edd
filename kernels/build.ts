// Compiles each folder here but `shared`, with the options in asconfig.json, and writes the WebAssembly into TypeScript modules.
// Inside the JavaScript, it goes wherever a bundler takes that, with no loader to configure.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type Parser, VariableStatement } from "assemblyscript";
import { main as compile, type Transform } from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

/** In instructions. */
const MOST_INLINED = 120;

/** The compiler wants an initialiser for every array, even for a declared one, where it then takes the import instead. */
const allowDeclaredArrays = {
  afterParse({ sources }: Parser): void {
    for (const statement of sources.flatMap((source) => (source.isLibrary ? [] : source.statements))) {
      if (!(statement instanceof VariableStatement)) continue;
      for (const each of statement.declarations) each.initializer ??= each.name;
    }
  },
} as Transform;

/** Node 20 inlines no WebAssembly, and the compiler only the smallest functions. */
function inlined(wasm: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(binaryen.Features.All);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(MOST_INLINED);
  module.runPasses(["inlining-optimizing"]);
  return module.emitBinary();
}

function writeModule(path: string, declaration: string): void {
  writeFileSync(path, `// Written by kernels/build.ts. WebAssembly in Base64.\nexport const ${declaration};\n`);
}

const kernels: Record<string, string> = {};
for (const entry of readdirSync("kernels", { withFileTypes: true })) {
  if (!entry.isDirectory() || entry.name === "shared") continue;
  const { error } = await compile([`kernels/${entry.name}/index.ts`, "--outFile", "kernel.wasm"], {
    stderr: process.stderr,
    transforms: [allowDeclaredArrays],
    writeFile(_name: string, content: Uint8Array | string): void {
      kernels[entry.name] = Buffer.from(inlined(content as Uint8Array)).toString("base64");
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
