import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type ExportOptions, exportDirectory } from "../../src/jobs/directory/export-directory.js";
import type { TestDatabase } from "../support/databases.js";
import { parseLines } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { store } from "./pages.js";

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
      await exportDirectory(directory, { topics: ["gambling"], minScore: 0.5, output, ...options });
      return readFileSync(output, "utf8");
    };
    expect(await exported({ format: "hosts" })).toBe(
      "0.0.0.0 bets.town.example\n0.0.0.0 casino.example\n0.0.0.0 www.casino.example\n",
    );
    expect(await exported({ format: "adblock" })).toBe(
      "||192.0.2.7^\n||bets.town.example^\n||casino.example^\n@@||casino.example/quit^\n@@||help.casino.example^\n",
    );
    expect(await exported({ format: "adblock", topics: ["poker"], minScore: 0 })).toBe("||unsure.example^\n");
    expect(parseLines(await exported({ format: "jsonl" })).map((row) => row.url)).toEqual(casinos);
    const csv = await exported({ format: "csv", topics: [], minScore: 0 });
    expect(csv).toMatch(
      /^id,url,status,topic,score,.*,corrected\n,casino.example,ok,gambling\/casino,0.9,,,en,'=1\+1,/,
    );
    expect(csv).toMatch(/\n,wrong.example,ok,food,1,.*,true\n$/);
    expect(await exported({ format: "csv", sites: true })).toContain(
      "\nlone.example,https://lone.example/,ok,gambling/casino,0.9,,few-pages",
    );
    await expect(exported({ format: "hosts", topics: [] })).rejects.toMatchObject({ code: "no-topic" });

    const folder = scratchFolder();
    await exportDirectory(directory, { format: "ut1", topics: ["gambling"], minScore: 0.5, output: folder });
    const read = (path: string) => readFileSync(join(folder, path), "utf8");
    expect(read("gambling/domains")).toBe("192.0.2.7\nbets.town.example\ncasino.example\n");
    expect(read("gambling/urls")).toBe("lone.example/x\nshared.example/ann\n");
    expect(read("webtaxon-exceptions/domains")).toBe("help.casino.example\n");
    expect(read("webtaxon-exceptions/urls")).toBe("casino.example/quit\n");
  });
}
