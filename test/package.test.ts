import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";
import { packageFile } from "../src/package-file.js";

const read = (file: string) => JSON.parse(readFileSync(packageFile(file), "utf8"));

test("every locked package accepts each Node version that this one does", () => {
  const { node } = read("package.json").engines;
  const packages = Object.entries<{ optional?: true; engines?: { node?: string } }>(read("package-lock.json").packages);
  const narrower = packages.filter(([, { optional, engines }]) => !optional && !subset(node, engines?.node ?? "*"));
  expect(packages.length).toBeGreaterThan(100);
  expect(narrower.map(([name]) => name)).toEqual([]);
});
