import type { Schema } from "../sql/schema.js";

/** What visitors may see. The tables start empty, and `upgradeRows` then fills them. */
export async function createPublicTables(schema: Schema): Promise<void> {
  await schema.addColumn("pages", "is_private", "integer?");
  await schema.createTable("public_pages", { columns: { id: "integer" }, primaryKey: ["id"] });
  await schema.createTable("public_sites", {
    columns: { host: "key", domain: "key", page_id: "integer?", verdict: "text" },
    primaryKey: ["host"],
  });
  await schema.createTable("public_site_topics", {
    columns: { host: "key", topic: "key", score: "real" },
    primaryKey: ["host", "topic"],
    indexes: [["topic", "score", "host"]],
  });
  await schema.createTable("hidden_sites", { columns: { host: "key", created_at: "integer" }, primaryKey: ["host"] });
}
