import { gzipSync } from "node:zlib";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../../src/directory/migrations/index.js";
import { keyHash } from "../../src/directory/page-place.js";
import { writeSetting } from "../../src/directory/settings.js";
import { connect } from "../../src/directory/sql/connect.js";
import { parseDatabaseAddress } from "../../src/directory/sql/database-address.js";
import { Schema } from "../../src/directory/sql/schema.js";
import { TextIndex } from "../../src/directory/text-index.js";
import type { TestDatabase } from "../support/databases.js";
import { found, resultOf } from "./pages.js";

const PAGES = [
  "<title>Finals</title><p>She won the tennis final on the clay court with a strong serve.",
  "<title>Lessons</title><p>Learn tennis on our court: serve and volley. <a href=//0.example/page>Finals</a>",
  "<title>圖書館</title><p>歡迎來到圖書館",
  "<title>Damaged</title>",
];

/** Makes the tables of schema 6, and writes some pages into them as release 0.2 did. */
async function writeSchema6(address: string) {
  const parsed = parseDatabaseAddress(address);
  const { writer: db, reader } = await connect(parsed, true);
  const schema = new Schema(db, parsed.dialect);
  await schema.createTable("webtaxon", { columns: { name: "key", value: "text" }, primaryKey: ["name"] });
  for (const migration of MIGRATIONS.slice(0, 6)) await migration(schema);
  await writeSetting(db, "schema_version", "6");
  await db.insertInto("topics").values({ id: "sports", name: "Sports", position: 0 }).execute();
  for (const [id, html] of PAGES.entries()) {
    const [host, key] = [`${id}.example`, `${id}.example/page`];
    const result = resultOf(`http://${key}`, "sports", { title: /<title>(.*)<\/title>/.exec(html)![1] });
    const judgement = JSON.stringify({ result, scores: [["sports", 0.9]] });
    const place = { id: id + 1, url_hash: keyHash(key), url_key: key, host, is_front: 0, is_private: 0 };
    const facts = { judgement, summary: "", content_hash: keyHash(html), model_id: "old", checked_at: 1 };
    await db
      .insertInto("pages")
      .values({ ...place, ...facts })
      .execute();
    await sql`insert into page_contents (page_id, format, content_type, gzipped)
      values (${place.id}, 'html', 'text/html; charset=utf-8', ${gzipSync(html).subarray(0, html.includes("Damaged") ? 12 : undefined)})`.execute(
      db,
    );
    await new TextIndex(db, parsed.dialect).add([{ id: place.id, language: "en", terms: "qastale" }]);
  }
  await Promise.all([db.destroy(), reader.destroy()]);
}

export function upgradeTests(database: TestDatabase) {
  test("the pages of schema 6 get snippets, phrases, vectors and their sites' titles on opening", async () => {
    const address = await database.create();
    await writeSchema6(address);
    const [directory] = await Promise.all([database.open(address), database.open(address)]);
    expect((await directory.search('"clay court"')).hits).toMatchObject([
      { url: "http://0.example/page", snippet: expect.stringContaining("on the clay court") },
    ]);
    expect([await found(directory, "图书馆"), await found(directory, "stale")]).toEqual([
      ["http://2.example/page"],
      [],
    ]);
    expect((await found(directory, "serve"))[0]).toBe("http://0.example/page");
    expect((await directory.similar("0.example/page")).hits).toMatchObject([{ title: "Lessons" }]);
    expect((await directory.sites("sports")).items).toContainEqual(
      expect.objectContaining({ title: "Lessons", url: "http://1.example/page" }),
    );
  });
}
