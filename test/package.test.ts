import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { subset } from "semver";
import { expect, test } from "vitest";
import { packageFile } from "../src/package-file.js";
import { cliPath } from "./support/run-cli.js";

const read = (file: string) => JSON.parse(readFileSync(packageFile(file), "utf8"));

test("every locked package accepts each Node version that this one does", () => {
  const { node } = read("package.json").engines;
  const packages = Object.entries<{ optional?: true; engines?: { node?: string } }>(read("package-lock.json").packages);
  const narrower = packages.filter(([, { optional, engines }]) => !optional && !subset(node, engines?.node ?? "*"));
  expect(packages.length).toBeGreaterThan(100);
  expect(narrower.map(([name]) => name)).toEqual([]);
});

test("help into a pipe that is already closed ends quietly", async () => {
  const child = spawn(process.execPath, [cliPath, "train", "--help"]);
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([stderr, code]).toEqual(["", 0]);
});
