import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./support/scratch-folder.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const page = join(root, "examples/telescope.html");
const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, maxBuffer: 1 << 26 });

const PROGRAM = `import { loadModel, type Result, train } from "webtaxon";
const result: Result = (await loadModel()).classify({ html: ${JSON.stringify(readFileSync(page, "utf8"))} });
const rows = [{ text: "running shoes", labels: ["a"] }, { text: "baking bread", labels: ["b"] }];
const mine = await train(rows, { stemmer: "snowball" });
// @ts-expect-error: the types are real, so a wrong field does not compile.
result.topic;
console.log(result.topics[0]?.id, mine.classify({ text: "run" }).topics[0]?.id);
`;

async function installAndUse(folder, specifier) {
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  const installed = await run(project, "npm", "install", "--prefer-offline", specifier);
  expect(installed.stderr).not.toMatch(/EBADENGINE/);
  const withScripts = await run(project, "npm", "query", ":attr(scripts, [install]), :attr(scripts, [postinstall])");
  expect(JSON.parse(withScripts.stdout).map(({ name }) => name)).toEqual([]);

  const command = await run(project, join(project, "node_modules/.bin/webtaxon"), "classify", page);
  expect(JSON.parse(command.stdout).topics[0].id).toBe("science/space");
  writeFileSync(join(project, "use.ts"), PROGRAM);
  await run(project, join(root, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts");
  expect((await run(project, process.execPath, "use.js")).stdout).toBe("science/space a\n");
}

if (!process.env.CI)
  console.warn("Skipping the installation tests, which need the npm registry: set CI=true to run them.");

describe.skipIf(!process.env.CI)("installed in an empty folder", { timeout: 600_000 }, () => {
  it("works from a tarball of under 45 MB", async () => {
    const folder = scratchFolder();
    // Packing builds, so it is done in a copy: other tests are running from dist/.
    await run(folder, "git", "clone", "--quiet", root, "clone");
    await run(join(folder, "clone"), "npm", "ci", "--prefer-offline", "--ignore-scripts");
    const packed = await run(join(folder, "clone"), "npm", "pack", "--silent", "--pack-destination", folder);
    const tarball = join(folder, packed.stdout.trim().split("\n").at(-1));
    expect(statSync(tarball).size).toBeLessThan(45_000_000);
    await installAndUse(folder, tarball);
  });

  it("works from a git URL", async () => {
    await installAndUse(scratchFolder(), `git+${pathToFileURL(root)}`);
  });
});
