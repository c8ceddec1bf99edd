import { sql } from "kysely";
import type { Schema } from "../sql/schema.js";

/** What snippets, phrases and like pages are found by. The tables start empty, and `rereadPages` then fills them. */
export async function createSearchTables(schema: Schema): Promise<void> {
  await schema.renameColumn("page_contents", "gzipped", "compressed");
  await schema.createTable("page_texts", {
    // The short columns come first, since SQLite reads through a row from its start.
    columns: {
      page_id: "integer",
      language: "key",
      title_terms: "text",
      embedding: "bytes?",
      sequence: "bytes",
      passages: "text",
    },
    primaryKey: ["page_id"],
  });
  await schema.createTable("page_keys", {
    columns: { page_id: "integer", copy: "integer", roots: "text" },
    primaryKey: ["page_id"],
  });
  await schema.createTable("page_sketches", {
    columns: { block: "integer", sketches: "bytes" },
    primaryKey: ["block"],
  });
  await schema.createTable("page_links", {
    columns: { page_id: "integer", is_indexed: "integer", links: "text" },
    primaryKey: ["page_id"],
    indexes: [["is_indexed"]],
  });
  await schema.run(schema.dialect === "sqlite" ? sql`delete from links` : sql`truncate table links`);
  for (const table of ["site_topics", "public_site_topics"]) {
    await schema.addColumn(table, "language", "key?");
    await schema.createIndex(table, ["topic", "language", "score", "host"]);
  }
}
