import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type ExportOptions, exportDirectory } from "../../src/filter/export-directory.js";
import type { TestDatabase } from "../support/databases.js";
import { parseLines } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { store } from "./pages.js";

function unmarked(path: string) {
  return readFileSync(path, "utf8").replace(/^[#!] Written by webtaxon export\n/, "");
}

export function exportTests(database: TestDatabase) {
  test("lists hold whole sites, never a host for one of its pages, and tables hold every page", async () => {
    const directory = await database.open();
    const casinos = [
      "casino.example",
      "shared.example/ann",
      "lone.example/x",
      "lone.example/?p=1",
      "github.io",
      "192.0.2.7",
    ];
    for (const url of casinos) await store(directory, url, "gambling/casino", url, { title: "=1+1" });
    await store(directory, "unsure.example", "gambling/poker", "", { score: 0.4 });
    await store(directory, "shared.example", "food");
    await store(directory, "wrong.example", "gambling");
    await directory.correct("wrong.example", ["food"]);
    await directory.correct("bets.town.example", ["gambling"]);
    await directory.correct("help.casino.example", ["education"]);
    await directory.correct("casino.example/quit", ["education"]);
    const output = join(scratchFolder(), "out");
    const exported = async (options: ExportOptions) => {
      await exportDirectory(directory, { topics: ["gambling"], output, ...options });
      return unmarked(output);
    };
    expect(await exported({ format: "hosts" })).toBe(
      "0.0.0.0 bets.town.example\n0.0.0.0 casino.example\n0.0.0.0 www.casino.example\n",
    );
    expect(await exported({ format: "adblock" })).toBe(
      "||192.0.2.7^\n||bets.town.example^\n||casino.example^\n@@||casino.example/quit^\n@@||help.casino.example^\n",
    );
    expect(await exported({ format: "adblock", topics: ["poker"], minScore: 0 })).toBe("||unsure.example^\n");
    expect(parseLines(await exported({ format: "jsonl", minScore: 0.5 })).map((row) => row.url)).toEqual(casinos);
    const csv = await exported({ format: "csv", topics: [], minScore: 0 });
    expect(csv).toMatch(
      /^id,url,status,topic,score,.*,corrected,site_topic,site_score,risks\n,casino.example,ok,gambling\/casino,0.9,,,en,'=1\+1,/,
    );
    expect(csv).toMatch(/\n,wrong.example,ok,food,1,.*,true,,,\n$/);
    expect(await exported({ format: "csv", sites: true })).toContain(
      "\nlone.example,https://lone.example/x,ok,gambling/casino,0.9,,few-pages",
    );
    await expect(exported({ format: "hosts", topics: [] })).rejects.toMatchObject({ code: "no-topic" });

    const folder = scratchFolder();
    await exportDirectory(directory, { format: "ut1", topics: ["gambling"], output: folder });
    const read = (path: string) => unmarked(join(folder, path));
    expect(read("gambling/domains")).toBe("192.0.2.7\nbets.town.example\ncasino.example\n");
    expect(read("gambling/expressions").match(/\w+\\.example/g)).toEqual([
      "lone\\.example",
      "lone\\.example",
      "shared\\.example",
    ]);
    expect(read("webtaxon-exceptions/domains")).toBe("help.casino.example\n");
    expect(read("webtaxon-exceptions/expressions")).toContain("quit");
  });

  test("an export replaces an earlier one, but neither a person's own list nor the database", async () => {
    const directory = await database.open();
    await store(directory, "casino.example", "gambling");
    const output = join(scratchFolder(), "domains");
    const run = (options: Partial<ExportOptions>) =>
      exportDirectory(directory, { format: "hosts", topics: ["gambling"], output, ...options });
    writeFileSync(output, "mine.example\n");
    await expect(run({})).rejects.toThrow("--overwrite");
    await run({ overwrite: true });
    for (const format of ["csv", "jsonl", "adblock"] as const) await run({ format, sites: true });
    expect(unmarked(output)).toBe("||casino.example^\n");
    if (database.dialect !== "sqlite") return;
    await expect(run({ output: directory.name, overwrite: true })).rejects.toThrow("also an input");
  });
}
