import type { Schema } from "../sql/schema.js";

/** What `webtaxon serve` must not lose in a restart. */
export async function createServerTables(schema: Schema): Promise<void> {
  await schema.createTable("jobs", {
    columns: {
      id: "integer",
      kind: "key",
      state: "key",
      name: "text",
      request: "text",
      progress: "text",
      error: "text?",
      runner: "key?",
      lease_end: "integer",
      created_at: "integer",
      updated_at: "integer",
    },
    primaryKey: ["id"],
    indexes: [["state"]],
  });
  await schema.createTable("job_files", {
    columns: { job_id: "integer", part: "integer", bytes: "bytes" },
    primaryKey: ["job_id", "part"],
  });
  await schema.createTable("job_results", {
    columns: { job_id: "integer", position: "integer", result: "text", input_columns: "text?" },
    primaryKey: ["job_id", "position"],
  });
  await schema.createTable("submissions", {
    columns: { id: "integer", url_hash: "hash", url: "text", topic: "key?", note: "text?", created_at: "integer" },
    primaryKey: ["id"],
    unique: [["url_hash"]],
  });
}
