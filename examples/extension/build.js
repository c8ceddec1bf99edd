import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

await build({ entryPoints: ["popup.js"], bundle: true, format: "esm", minify: true, outdir: "dist" });
await copyFile(new URL(import.meta.resolve("webtaxon/general.model")), "dist/general.model");
for (const file of ["manifest.json", "popup.html"]) await copyFile(file, `dist/${file}`);
