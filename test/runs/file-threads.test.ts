import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { readAhead } from "../../src/runs/file-threads/read-ahead.js";
import { suitsFileThreads } from "../../src/runs/file-threads/suits-file-threads.js";
import { scratchFolder } from "../support/scratch-folder.js";

const CHUNKS = 20;

function readAheadIn(folder: string) {
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const source = { given: 0 };
  async function* chunks() {
    for (; source.given < CHUNKS; source.given++) yield new Uint8Array(300_000).fill(source.given);
    throw new Error("broken");
  }
  const ahead = readAhead(chunks(), new AbortController().signal);
  const expectAllInOrder = async () => {
    const seen: number[] = [];
    await expect(async () => {
      for await (const chunk of ahead) seen.push(chunk[0]!, chunk.at(-1)!);
    }).rejects.toThrow("broken");
    expect(seen).toEqual(Array.from({ length: 2 * CHUNKS }, (_, at) => at >> 1));
  };
  return { source, expectAllInOrder };
}

test("what is read ahead waits in a file that has no name, and an error comes in its turn", async () => {
  const folder = scratchFolder();
  const { source, expectAllInOrder } = readAheadIn(folder);
  await vi.waitUntil(() => source.given === CHUNKS);
  expect(readdirSync(folder)).toEqual([]);
  await expectAllInOrder();
});

test("without a temporary folder the source waits, and nothing is lost", async () => {
  const { source, expectAllInOrder } = readAheadIn(`${scratchFolder()}/missing`);
  await sleep(0);
  expect(source.given).toBe(4);
  await expectAllInOrder();
});

test("threads take whole files only where that keeps them busy", () => {
  const suits = (megabytes: number[], threads: number, isAskedFor = false) =>
    suitsFileThreads(
      megabytes.map((size) => ({ path: "", size: size * 1e6 })),
      threads,
      isAskedFor,
    );
  expect([suits([100, 110], 2), suits(Array(6).fill(100), 16), suits([1, 1], 2, true)]).toEqual([true, true, true]);
  expect([suits([100, 5], 2), suits([100, 100], 8), suits([1, 1], 2), suits([100, 100], 1)]).not.toContain(true);
});
