import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { loadModel } from "../../src/core/index.js";
import { BUNDLED_MODEL, packageFile } from "../../src/core/platform.js";
import { runNode, userProject } from "../support/bundles.js";
import { pageAbout } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { labelledPages } from "../support/training-pages.js";

const read = (file: string) => readFileSync(packageFile(file), "utf8");

/** Bundles a program that has `main` into a folder. */
async function bundle(program: string, outfile: string, options = {}) {
  const contents = `${program}\nmain().catch(({ code, message }) => ({ code, message })).then((x) => console.log(JSON.stringify(x)));`;
  const stdin = { contents, resolveDir: userProject() };
  return build({ stdin, bundle: true, platform: "node", format: "esm", outfile, logLevel: "silent", ...options });
}

const outputOf = async (folder: string, ...args: string[]) => JSON.parse((await runNode(folder, ...args)).stdout);

test("the example runs without node_modules and answers as the package does", async () => {
  const project = userProject("node-bundle");
  await runNode(project, "build.js");
  const shipped = scratchFolder();
  cpSync(join(project, "dist"), shipped, { recursive: true });
  expect(await outputOf(shipped, "main.mjs", packageFile("examples/cozonac.html"))).toEqual(
    (await loadModel()).classify({ html: read("examples/cozonac.html") }),
  );
});

test.each([
  ["esm", "main.mjs", "beside"],
  ["esm", "main.mjs", "without"],
  ["cjs", "main.cjs", "beside"],
  ["cjs", "main.cjs", "without"],
])("all of webtaxon works as a bundle: %s, %s, %s node_modules", async (format, file, place) => {
  const folder = place === "beside" ? userProject() : scratchFolder();
  const row = { html: pageAbout("food") };
  const program = `import { classifyAll, loadModel, train } from "webtaxon";
    async function main() {
      const model = await loadModel(${place === "beside" ? "" : JSON.stringify(BUNDLED_MODEL)});
      const mine = await train(${JSON.stringify(labelledPages(3))}, { stemmer: "snowball" });
      await mine.save("mine.model");
      const results = [(await loadModel("mine.model")).classify({ text: "flour and butter" }).topics[0].id];
      for await (const result of classifyAll([${JSON.stringify(row)}], { model, threads: 2 })) results.push(result);
      return results;
    }`;
  const { metafile } = await bundle(program, join(folder, file), { format, metafile: true });
  const peers = Object.keys(JSON.parse(read("package.json")).peerDependencies);
  expect(Object.keys(metafile.inputs).filter((input) => peers.some((peer) => input.includes(`/${peer}/`)))).toEqual([]);
  expect(await outputOf(folder, file)).toEqual(["Cooking", (await loadModel()).classify(row)]);
});

test("a bundle opens a directory with the installed driver", async () => {
  const folder = userProject();
  const program = `import { classifyAll, openDirectory } from "webtaxon";
    async function main() {
      const store = await openDirectory("pages.db");
      const row = ${JSON.stringify({ url: "https://example.org/", html: pageAbout("food") })};
      for await (const _ of classifyAll([row], { store }));
      const { hits } = await store.search("lemon");
      await store.close();
      return hits.length;
    }`;
  await bundle(program, join(folder, "main.mjs"));
  expect(await outputOf(folder, "main.mjs")).toBe(1);
});

test("a file that a bundle lacks is named", async () => {
  const folder = scratchFolder();
  const program = `import { train } from "webtaxon";
    const main = () => train(${JSON.stringify(labelledPages(3))}, { preset: "grammar" });`;
  await bundle(program, join(folder, "main.mjs"));
  expect(await outputOf(folder, "main.mjs")).toEqual({
    code: "missing-part",
    message: expect.stringContaining("tagger-en"),
  });
});

test("a chunk that was not deployed is not blamed on the model", async () => {
  const outdir = scratchFolder();
  const program = `import { loadModel } from "webtaxon/core"; const main = () => loadModel(process.argv[2]);`;
  await bundle(program, undefined, { outdir, splitting: true, outExtension: { ".js": ".mjs" } });
  for (const file of readdirSync(outdir)) if (file.startsWith("kind-signals")) rmSync(join(outdir, file));
  expect(await outputOf(outdir, "stdin.mjs", BUNDLED_MODEL)).toMatchObject({ code: "missing-part" });
});

test.each(["vite-page/main.js", "node-bundle/main.js", "node-bundle/build.js"])("the docs show %s as it is", (file) => {
  expect(read("docs/bundles.md")).toContain(read(`examples/${file}`));
});
