import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fieldsModel } from "../../src/directory/fields/fill-fields.js";
import { MIGRATIONS } from "../../src/directory/migrations/index.js";
import { readSetting } from "../../src/directory/settings.js";
import { packageFile } from "../../src/package-file.js";
import { openDirectory } from "../support/databases.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { found, store, topicOfSite } from "./pages.js";

const FIXTURES = readdirSync(packageFile("test/fixtures")).filter((name) => name.startsWith("directory-v"));

test("the current schema has a fixture; test/directory/make-fixture.ts writes it", () => {
  expect(FIXTURES).toContain(`directory-v${MIGRATIONS.length}.db.gz`);
});

test.each(FIXTURES)("%s is upgraded, and its pages, index, ranks, corrections and fields still work", async (name) => {
  const path = join(scratchFolder(), "old.db");
  writeFileSync(path, gunzipSync(readFileSync(packageFile(`test/fixtures/${name}`))));
  const directory = await openDirectory(path);
  expect(await readSetting(directory.db, "schema_version")).toBe(String(MIGRATIONS.length));
  expect(await found(directory, "student universitate")).toEqual(["a.example"]);
  expect(await found(directory, "大学", { topics: ["food"] })).toEqual(["b.example"]);
  expect(await found(directory, "racket")).toEqual(["c.example/2", "c.example/1"]);
  expect((await directory.search('"rackets one"')).hits).toMatchObject([{ marks: [{ start: 0, end: 11 }] }]);
  expect((await directory.similar("c.example/1")).hits[0]!.url).toBe("c.example/2");
  expect(String((await directory.content((await directory.page("b.example"))!.id))!.row.html)).toContain("北京");
  expect((await directory.lookUp("d.example"))!.lists).toHaveLength(name.includes("v4") ? 0 : 1);
  await directory.undo("b.example");
  expect(await topicOfSite(directory, "b.example")).toBe("education");
  await store(directory, "a.example", "food", "soup");
  expect([await found(directory, "student"), await found(directory, "soup")]).toEqual([[], ["a.example"]]);
  expect((await fieldsModel(directory)).classify({ text: "I need rackets" }).topics[0]!.id).toBe("sports/tennis");
});
