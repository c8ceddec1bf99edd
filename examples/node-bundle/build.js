import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

await build({ entryPoints: ["main.js"], bundle: true, platform: "node", format: "esm", outfile: "dist/main.mjs" });
await copyFile(new URL(import.meta.resolve("webtaxon/general.model")), "dist/general.model");
