import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { Directory } from "../../src/directory/directory.js";
import { packageFile } from "../../src/package-file.js";
import type { TestDatabase } from "../support/databases.js";
import { MODEL, store } from "./pages.js";

/** Stores pages for ever, and prints each address once it is committed. Every second one is the other writer's too. */
const WRITER = `
  const { Directory } = await import(${JSON.stringify(pathToFileURL(packageFile("dist/directory/directory.js")))});
  const [address, name] = process.argv.slice(1);
  const directory = await Directory.open(address);
  let next = 0;
  for (let lane = 0; lane < 8; lane++) (async () => {
    for (;;) {
      const url = "site" + (next % 7) + ".example/" + (next % 2 ? name : "both") + next++;
      const result = { url, status: "ok", topics: [{ id: "sports/tennis", score: 1 }], warnings: [], model: "m" };
      await directory.save(${JSON.stringify(MODEL)}, result, { row: { html: "tennis <a href=//x.example>x</a>" } });
      console.log(url);
    }
  })();`;

export function safetyTests(database: TestDatabase) {
  test("two writers that start at once and are killed lose no committed page and leave no half of one", async () => {
    const address = await database.create();
    const committed = new Set<string>();
    const writers = ["a", "b"].map((name) =>
      spawn(process.execPath, ["--input-type=module", "-e", WRITER, address, name], {
        stdio: ["ignore", "pipe", "inherit"],
      }),
    );
    const killAll = () => void writers.map((writer) => writer.kill("SIGKILL"));
    onTestFinished(killAll);
    const counts = [0, 0];
    for (const [at, writer] of writers.entries()) {
      createInterface(writer.stdout).on("line", (url) => {
        committed.add(url);
        counts[at]!++;
        if (Math.min(...counts) >= 60) killAll();
      });
      writer.on("exit", killAll);
    }
    const ends = await Promise.all(writers.map((writer) => once(writer, "close")));
    expect(ends.map(([, signal]) => signal)).toEqual(["SIGKILL", "SIGKILL"]);

    const directory = await database.open(address);
    // A write waits for a commit that the server was still making.
    await directory.write(async () => {});
    const keys = new Set(
      (await directory.db.selectFrom("pages").select("url_key").execute()).map((row) => row.url_key),
    );
    expect([...committed].filter((url) => !keys.has(url))).toEqual([]);
    const count = async (table: string) =>
      (await sql`select 1 from ${sql.table(table)}`.execute(directory.db)).rows.length;
    const parts = [await count("page_contents"), await count("page_links"), (await count("page_topics")) / 2];
    expect(parts).toEqual([keys.size, keys.size, keys.size]);
    expect((await directory.search("tennis", { report: true })).report!.matches).toBe(keys.size);
    expect((await directory.sites("tennis")).total).toBe(7);
  }, 300_000);

  test("a write that fails changes nothing, and reads go on during one", async () => {
    const directory = await database.open();
    await store(directory, "a.example", "food");
    const failing = directory.write(async (db) => {
      await db.deleteFrom("pages").execute();
      expect((await directory.counts()).pages).toBe(1);
      await sql`select * from missing`.execute(db);
    });
    await expect(failing).rejects.toMatchObject({ code: "database-failed" });
    await store(directory, "b.example", "food");
    expect((await directory.counts()).pages).toBe(2);
  });

  test("an empty database, a newer schema and another program's tables are each refused by name", async () => {
    const address = await database.create();
    await expect(Directory.open(address, { create: false })).rejects.toMatchObject({ code: "no-database" });
    const directory = await database.open(address);
    await directory.write((db) => db.updateTable("webtaxon").set({ value: "999" }).execute());
    await expect(Directory.open(address)).rejects.toMatchObject({ code: "newer-database" });
    await sql`drop table webtaxon`.execute(directory.db);
    await expect(Directory.open(address)).rejects.toMatchObject({ code: "foreign-database" });
  });

  test.runIf(database.dialect === "mysql")("a migration that was cut short is finished by the next start", async () => {
    const address = await database.create();
    const { db } = await database.open(address);
    await sql`drop table page_index`.execute(db);
    await db.deleteFrom("webtaxon").execute();
    const directory = await database.open(address);
    await store(directory, "a.example", "food", "soup");
    expect((await directory.search("soup")).hits).toHaveLength(1);
  });
}
