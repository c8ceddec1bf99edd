import type { Schema } from "../sql/schema.js";

/** Users' own categories, with copies of the pages that teach them. The directory's own tables know nothing of them. */
export async function createCategorySets(schema: Schema): Promise<void> {
  await schema.createTable("category_sets", {
    columns: {
      id: "integer",
      name: "text",
      reading: "text",
      is_ready: "integer",
      last_revision: "integer",
      created_at: "integer",
      updated_at: "integer",
    },
    primaryKey: ["id"],
  });
  await schema.createTable("category_pages", {
    columns: {
      set_id: "integer",
      page: "integer",
      directory_page: "integer?",
      card: "text",
      format: "key",
      content_type: "text?",
      title: "text?",
      compressed: "bytes",
    },
    primaryKey: ["set_id", "page"],
    indexes: [["directory_page"]],
  });
  await schema.createTable("category_revisions", {
    columns: { set_id: "integer", revision: "integer", last_change: "text", categories: "text", skipped: "text" },
    primaryKey: ["set_id", "revision"],
  });
}
