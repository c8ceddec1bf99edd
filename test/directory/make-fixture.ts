// Writes the fixture of the current schema version: npx tsx test/directory/make-fixture.ts
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Directory } from "../../src/directory/directory.js";
import { BUNDLED_SCORING } from "../../src/directory/fields/bundled-fields.js";
import { writeFields } from "../../src/directory/fields/field-tables.js";
import { MIGRATIONS } from "../../src/directory/migrations/index.js";
import { updateRanks } from "../../src/directory/ranks/update-ranks.js";
import { store } from "./pages.js";

const folder = mkdtempSync(join(tmpdir(), "webtaxon-"));
const path = join(folder, "directory.db");
const directory = await Directory.open(path);
await store(directory, "a.example", "education", "Universitățile și studenții", { language: "ro" });
await store(directory, "b.example", "education", "北京大学", { language: "zh" });
await store(directory, "c.example/1", "sports/tennis", "rackets one", { links: ["//c.example/2"] });
await store(directory, "c.example/2", "sports/tennis", "rackets two");
await directory.correct("b.example", ["food"]);
await directory.importHosts("bets", { topic: "gambling" }, new Set(["d.example"]));
await updateRanks(directory);
const field = (topic: string, word: string) => ({
  topic,
  prior: 0,
  penalty: 0,
  words: [{ word, part: "any", weight: 2 }],
});
await writeFields(directory, {
  fields: [field("food", "soup"), field("sports/tennis", "racket")],
  scoring: BUNDLED_SCORING,
});
await directory.close();
writeFileSync(
  new URL(`../fixtures/directory-v${MIGRATIONS.length}.db.gz`, import.meta.url),
  gzipSync(readFileSync(path)),
);
rmSync(folder, { recursive: true });
