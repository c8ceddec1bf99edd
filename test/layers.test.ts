import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

/** A folder imports only from those before it. A name that ends in `.` stands for the files directly in its folder. */
const LAYERS = [
  ...["core/.", "core/learners", "core/text", "core/page", "core/annotate", "core/features", "core/model"],
  ...[
    ".",
    "sites",
    "net",
    "sources",
    "pipeline",
    "runs",
    "train",
    "evaluation",
    "directory",
    "crawl",
    "filter",
    "server",
    "cli",
  ],
];
/** The core's one door to Node. */
const PLATFORM = "core/platform.ts";
const OUTSIDE_WORLD = /^(?:node:\w+|kysely|libsql|mysql2|pg|bullmq|ioredis|playwright-core|tinypool)\b/;

const source = fileURLToPath(new URL("../src", import.meta.url));
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => file.endsWith(".ts"));
/** Imports of types and those made on first use count too. */
const imports = files.flatMap((file) =>
  [...readFileSync(posix.join(source, file), "utf8").matchAll(/(?:from |import\(\s*)"([^"]+)"/g)].map(([, name]) => ({
    file,
    name,
    target: name.startsWith(".") ? posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts") : undefined,
  })),
);
const own = imports.filter(({ target }) => files.includes(target));
const isEntry = (file) => /^(?:core\/)?index\.ts$/.test(file);

function layerOf(file) {
  const steps = [...file.split("/").slice(0, -1), "."];
  return LAYERS.indexOf(steps.slice(0, steps[0] === "core" ? 2 : 1).join("/"));
}

it("knows every folder", () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

it("imports only from the same layer or an earlier one", () => {
  const upward = own.filter(({ file, target }) => layerOf(target) > layerOf(file));
  expect(own.length).toBeGreaterThan(1000);
  expect(upward.filter(({ file }) => !isEntry(file) && file !== PLATFORM)).toEqual([]);
});

it("has no import cycle", () => {
  const cleared = new Set();
  const cycles = [];
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    if (path.includes(file) || cleared.has(file)) return;
    for (const edge of own) if (edge.file === file) visit(edge.target, [...path, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});

it("keeps files, sockets, threads and databases out of the core, but for its platform file", () => {
  const inCore = imports.filter(({ file }) => file.startsWith("core/") && file !== PLATFORM);
  expect(inCore.filter(({ name }) => OUTSIDE_WORLD.test(name))).toEqual([]);
});
