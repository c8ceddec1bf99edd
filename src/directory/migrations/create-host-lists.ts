import type { Schema } from "../sql/schema.js";

/** What `webtaxon import` fills. */
export async function createHostLists(schema: Schema): Promise<void> {
  await schema.createTable("host_lists", {
    columns: { id: "integer", name: "key", topic: "key?", risk: "key?", hosts: "integer", imported_at: "integer" },
    primaryKey: ["id"],
    autoIncrement: true,
    unique: [["name"]],
  });
  // No index by list: only an import reads a whole list, and a second index would double the time that one takes.
  await schema.createTable("listed_hosts", {
    columns: { host: "key", list_id: "integer" },
    primaryKey: ["host", "list_id"],
  });
}
