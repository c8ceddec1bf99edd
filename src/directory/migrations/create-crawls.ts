import type { Schema } from "../sql/schema.js";

/** What a crawl needs to go on where it stopped. src/crawl/tables.ts explains the columns. */
export async function createCrawls(schema: Schema): Promise<void> {
  await schema.createTable("crawls", {
    columns: { id: "integer", name: "key", plan: "text", aim: "text", totals: "text", leader: "key" },
    primaryKey: ["id"],
    unique: [["name"]],
  });
  await schema.createTable("frontier", {
    columns: {
      id: "integer",
      crawl_id: "integer",
      url_hash: "hash",
      url: "text",
      host: "text",
      kind: "key",
      state: "key",
      source: "key",
      depth: "integer",
      shape: "hash",
      score: "real",
      inherited: "real",
      boost: "real",
      hub: "integer",
      cost: "real",
      relevant: "integer",
      tried: "real",
      found: "real",
    },
    primaryKey: ["id"],
    unique: [["url_hash"]],
    indexes: [["crawl_id", "state", "cost", "id"]],
  });
  await schema.createTable("crawl_links", {
    columns: { crawl_id: "integer", source: "integer", target: "integer", weight: "real" },
    primaryKey: ["source", "target"],
    indexes: [["target"]],
  });
  await schema.createTable("crawl_prints", {
    columns: { crawl_id: "integer", print: "hash" },
    primaryKey: ["crawl_id", "print"],
  });
  await schema.createTable("crawl_shapes", {
    columns: { crawl_id: "integer", shape: "hash", pages: "integer", repeats: "integer", closed: "integer" },
    primaryKey: ["crawl_id", "shape"],
  });
}
