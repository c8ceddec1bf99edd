import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

/** A folder imports only from those before it. The files directly in src/ come before all, except the entry. */
const LAYERS =
  ". learners text page annotate features model evaluation net sources batch directory crawl jobs server cli".split(
    " ",
  );
const NETWORK = /^(?:node:(?:dns|http|https|net|tls)|undici|kysely|libsql|mysql2|pg|bullmq|ioredis|playwright-core)\b/;

const source = fileURLToPath(new URL("../src", import.meta.url));
const layerOf = (file) => LAYERS.indexOf(file.includes(sep) ? file.split(sep)[0] : ".");
const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".ts") && file !== "index.ts");
const imports = files.flatMap((file) =>
  [...readFileSync(join(source, file), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => ({
    file,
    name,
  })),
);

it("knows every folder", () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

it("imports only from the same layer or an earlier one", () => {
  const upward = imports.filter(
    ({ file, name }) =>
      name.startsWith(".") && layerOf(relative(source, join(source, dirname(file), name))) > layerOf(file),
  );
  expect(imports.length).toBeGreaterThan(100);
  expect(upward).toEqual([]);
});

it("keeps networks and databases out of everything down to the model", () => {
  expect(imports.filter(({ file, name }) => layerOf(file) <= LAYERS.indexOf("model") && NETWORK.test(name))).toEqual(
    [],
  );
});
