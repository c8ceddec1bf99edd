import { cpSync, existsSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OUTPUT_LIMITS } from "../../src/runs/limits.js";
import { companionsOf } from "../../src/runs/output/plan-run.js";
import { type ResumableOptions, ResumableOutput } from "../../src/runs/output/resumable-output.js";
import { scratchFolder } from "../support/scratch-folder.js";

const identity = { input: "input-1", model: "model-1", settings: { top: 2 } };

function open(path: string, options: Partial<ResumableOptions> = {}) {
  const isFinal = (record: string) => !record.startsWith("bad");
  return ResumableOutput.open(path, { mode: "resume", identity, header: "", quoted: true, isFinal, ...options });
}

async function written(records: string[], complete: boolean, options: Partial<ResumableOptions> = {}) {
  const path = join(scratchFolder(), "out");
  const output = await open(path, { ...options, mode: "new" });
  for (const record of records) await output.write(record);
  await output.close(complete);
  return path;
}

test("a file cut at any byte is finished to the same bytes", async () => {
  const records = ["1,plain\n", '2,"two\nlines, ""ș"""\n', "3,\n"];
  const options = { header: "id,text\n" };
  const path = await written(records, false, options);
  const whole = readFileSync(path);
  for (let length = 0; length <= whole.length; length++) {
    truncateSync(path, length);
    const output = await open(path, options);
    expect([...output.keptRecords()]).toEqual(records.slice(0, output.kept));
    for (const record of records.slice(output.kept)) await output.write(record);
    await output.close(false);
    expect(readFileSync(path)).toEqual(whole);
  }
});

test("a journal of version 1 is read, without the line that a crash cut short", async () => {
  const folder = scratchFolder();
  cpSync(new URL("../fixtures/run-v1", import.meta.url), folder, { recursive: true });
  const output = await open(join(folder, "out.txt"));
  expect([output.runId, output.kept, output.parts]).toEqual(["run-1", 1, [1]]);
  expect([1, 2, 3].map((index) => output.earlyRecord(index))).toEqual([undefined, '"c"\n', undefined]);
  await output.close(false);
});

test.each([
  ["model-changed", { model: "model-2" }, "the model"],
  ["input-changed", { input: "input-2" }, "the input"],
  ["options-changed", { settings: {} }, "--top"],
])("refuses to continue with %s and leaves the file as it is", async (code, change, what) => {
  const path = await written(["a\n"], false);
  const refusal = { code, message: expect.stringContaining(what) };
  await expect(open(path, { identity: { ...identity, ...change } })).rejects.toMatchObject(refusal);
  expect(readFileSync(path, "utf8")).toBe("a\n");
});

test("a new run replaces a finished output, but an unfinished one only once it is deleted", async () => {
  const finished = await written(["a\n"], true);
  await (await open(finished, { mode: "new" })).close(true);
  expect(readFileSync(finished, "utf8")).toBe("");

  const unfinished = await written(["a\n"], false);
  await expect(open(unfinished, { mode: "new" })).rejects.toMatchObject({ code: "unfinished-output" });
  rmSync(unfinished);
  await (await open(unfinished, { mode: "new" })).close(true);
});

test.each([
  ["missing", undefined, /is missing/],
  ["damaged", "nonsense\n", /is damaged/],
  ["newer", '{"format":"webtaxon-run","version":2}\n', /Upgrade webtaxon/],
])("a journal that is %s is refused with the reason", async (_, content, message) => {
  const path = await written(["a\n"], false);
  if (content) writeFileSync(companionsOf(path).journal, content);
  else rmSync(companionsOf(path).journal);
  await expect(open(path)).rejects.toThrow(message);
});

test.skipIf(process.platform === "darwin")("two runs cannot write one file at once", async () => {
  const path = await written(["a\n"], false);
  const first = await open(path);
  await expect(open(path)).rejects.toMatchObject({ code: "output-in-use" });
  await first.close(false);
});

test("a revision leaves the output whole until it is complete, and can itself be resumed", async () => {
  const path = await written(["a\n", "bad\n"], true);
  const first = await open(path, { mode: "revise" });
  expect([...first.revisedRecords()]).toEqual(["a\n", "bad\n"]);
  await first.write("a\n");
  await first.close(false);
  expect(readFileSync(path, "utf8")).toBe("a\nbad\n");

  const second = await open(path);
  expect(second.kept).toBe(1);
  await second.write("b\n");
  await second.close(true);
  expect(readFileSync(path, "utf8")).toBe("a\nb\n");
  expect(existsSync(companionsOf(path).draft)).toBe(false);
});

test("a revision does not take up a failure that was waiting for its turn", async () => {
  const path = await written(["a\n"], false);
  const stopped = await open(path);
  stopped.remember(2, "bad\n");
  stopped.remember(3, "d\n");
  await stopped.close(false);
  const revision = await open(path, { mode: "revise" });
  expect([revision.earlyRecord(2), revision.earlyRecord(3)]).toEqual([undefined, "d\n"]);
  await revision.close(false);
});

test("the journal stays small over a long run, and keeps a row that is still waiting", async () => {
  const path = join(scratchFolder(), "out");
  const output = await open(path);
  const record = `${"x".repeat(100_000)}\n`;
  output.remember(999, "waiting\n");
  for (let index = 0; index < 200; index++) {
    output.remember(index, record);
    await output.write(record);
  }
  const journal = readFileSync(companionsOf(path).journal, "utf8");
  expect(statSync(path).size).toBeGreaterThan(2 * OUTPUT_LIMITS.journalWasteBytes);
  expect(journal.length).toBeLessThan(OUTPUT_LIMITS.journalWasteBytes + 3 * OUTPUT_LIMITS.journalReserveBytes);
  expect(journal).toContain("waiting");
  await output.close(false);
});
