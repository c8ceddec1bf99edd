import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { loadModel } from "../src/core/model/load-model.js";
import { chromium } from "./support/chromium.js";
import { anchorsOf, examplesOf, linksOf, portsOf, refusalOf, withPorts } from "./support/doc-examples.js";
import { freePort } from "./support/free-port.js";
import { cliPath } from "./support/run-cli.js";
import { scratchFolder } from "./support/scratch-folder.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (page) => readFileSync(join(root, page), "utf8");
const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && existsSync(join(root, page)),
);

/** install.test.ts covers the README's npm commands. */
const examplesOn = (page) =>
  examplesOf(read(page)).filter(({ code }) => page !== "README.md" || !/^np[mx] /m.test(code));

/** A folder with the examples, in which webtaxon is both a command and a package. */
function installedFolder(onTestFinished) {
  const folder = scratchFolder(onTestFinished);
  cpSync(join(root, "examples"), join(folder, "examples"), { recursive: true });
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(root, join(folder, "node_modules/webtaxon"));
  symlinkSync(join(root, "node_modules/@types"), join(folder, "node_modules/@types"));
  symlinkSync(process.execPath, join(folder, "node_modules/.bin/node"));
  writeFileSync(join(folder, "node_modules/.bin/webtaxon"), `#!/bin/sh\nexec node '${cliPath}' "$@"\n`, {
    mode: 0o755,
  });
  return folder;
}

/** The shell commands that run an example. TypeScript has to pass the compiler first. */
function commandsFor({ language, code, line }, folder) {
  if (language === "sh") return code;
  writeFileSync(join(folder, `line-${line}.m${language}`), code);
  const compile = `'${join(root, "node_modules/.bin/tsc")}' --strict --skipLibCheck --module nodenext --types node`;
  return `${language === "ts" ? `${compile} line-${line}.mts\n` : ""}node line-${line}.mjs`;
}

/** Runs a page's examples in one shell, so that later ones find the files, variables and servers of earlier ones. */
async function runExamples(examples, onTestFinished) {
  const ports = portsOf(examples);
  for (const example of examples) {
    const refusal = refusalOf(example, ports);
    if (refusal) throw new Error(`Line ${example.line} is not run: ${refusal}. Begin it with a "Needs …" comment.`);
  }
  const free = new Map();
  for (const port of ports) free.set(port, await freePort());
  const folder = installedFolder(onTestFinished);
  const steps = examples.map((example) => {
    const commands = commandsFor({ ...example, code: withPorts(example.code, free) }, folder);
    return `echo '--- line ${example.line}'\n${commands}`;
  });
  const shell = spawn("bash", ["-euo", "pipefail", "-c", ["exec >.output 2>&1", ...steps].join("\n")], {
    cwd: folder,
    // Nothing else is inherited, so that no example meets the developer's own database, cache or proxy.
    env: {
      PATH: join(folder, "node_modules/.bin") + delimiter + process.env.PATH,
      HOME: folder,
      WEBTAXON_BROWSER: chromium,
      WEBTAXON_BROWSER_SANDBOX: process.env.WEBTAXON_BROWSER_SANDBOX,
    },
    stdio: "ignore",
    detached: true,
  });
  onTestFinished(() => {
    try {
      process.kill(-shell.pid, "SIGKILL");
    } catch {
      // The examples left no server running.
    }
  });
  const [code] = await once(shell, "exit");
  return { code, output: readFileSync(join(folder, ".output"), "utf8") };
}

vi.setConfig({ maxConcurrency: 2 });

describe.concurrent.each(pages)("%s", (page) => {
  const examples = examplesOn(page);
  const lacksBrowser = !chromium && examples.some(({ code }) => /--render|--screenshot|openRenderer/.test(code));

  if (examples.length > 0) {
    test.skipIf(lacksBrowser)("its examples run as written", { timeout: 300_000 }, async ({ onTestFinished }) => {
      const { code, output } = await runExamples(examples, onTestFinished);
      expect(code, output).toBe(0);
      // A failed row and a refused request both leave the exit code at 0.
      expect(output).not.toMatch(/"error": ?\{/);
    });
  }

  test("its links lead to files and headings that exist", () => {
    const broken = linksOf(read(page)).filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});

test("the page of topics lists exactly the bundled model's", async () => {
  const listed = [...read("docs/topics.md").matchAll(/^\| `.*/gm)].flatMap(([row]) => {
    const [parent, ...children] = [...row.matchAll(/`(.+?)`/g)].map((quoted) => quoted[1]);
    return [parent, ...children.map((child) => `${parent}/${child}`)];
  });
  expect(listed.sort()).toEqual([...(await loadModel()).labels].sort());
});

describe("the runner of examples", () => {
  const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;

  test.for([
    ["sh", "webtaxon classify no-such-file.html\ntrue"],
    ["js", 'import { noSuchExport } from "webtaxon";'],
    ["ts", 'import type { Result } from "webtaxon";\nconst result: Result = 1;'],
  ])("fails on a wrong %s example", async ([language, code], { onTestFinished }) => {
    expect((await runExamples(examplesOf(fenced(language, code)), onTestFinished)).code).not.toBe(0);
  });

  test("finds the example after a fence that has more than a language", () => {
    expect(examplesOf(fenced("text wide", "a") + fenced("js", "0"))).toEqual([
      { language: "js", code: "0\n", line: 4 },
    ]);
  });

  test("passes over an example that says what it needs", () => {
    expect(examplesOf(fenced("sh", "# Needs root.\nfalse") + fenced("js", "// Needs the web.\n0"))).toEqual([]);
  });

  test.each([
    ["sh", "webtaxon classify example.org"],
    ["sh", "webtaxon classify shop.example"],
    ["sh", "webtaxon worker --queue redis://queue:6379"],
    ["sh", "curl 192.0.2.1/page"],
    ["sh", "curl http://127.0.0.1:9999/"],
    ["sh", `echo '{"url": "example.org"}' | webtaxon classify -`],
    ["sh", "webtaxon serve &"],
    ["sh", "sudo true"],
    ["sh", "npm install pg"],
    ["js", 'classifyAll(["example.ro"]);'],
  ])("refuses the %s example %s", (language, code) => {
    expect(refusalOf({ language, code, line: 1 }, new Set(["8380"]))).toBeTruthy();
  });
});
