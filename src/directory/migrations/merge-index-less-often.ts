import { sql } from "kysely";
import type { Schema } from "../sql/schema.js";

/** Each write adds a piece to SQLite's text index. Merged by sixteens and not by fours, a word is copied half as often. */
export async function mergeIndexLessOften(schema: Schema): Promise<void> {
  if (schema.dialect !== "sqlite") return;
  // `hashsize` is the memory that a write may fill before it becomes several pieces.
  for (const [name, value] of Object.entries({ automerge: 16, crisismerge: 64, hashsize: 8_000_000 })) {
    await schema.run(sql`insert into page_index (page_index, rank) values (${name}, ${value})`);
  }
}
