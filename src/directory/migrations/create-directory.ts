import { sql } from "kysely";
import { MYSQL_TABLE_OPTIONS, type Schema } from "../sql/schema.js";

export async function createDirectory(schema: Schema): Promise<void> {
  await schema.createTable("topics", { columns: { id: "key", name: "text", position: "integer" }, primaryKey: ["id"] });
  await schema.createTable("models", {
    columns: { id: "key", name: "text", first_used_at: "integer" },
    primaryKey: ["id"],
  });
  await schema.createTable("kept_models", {
    columns: { version: "integer", part: "integer", model_id: "key", kept_at: "integer", bytes: "bytes" },
    primaryKey: ["version", "part"],
  });
  await createPages(schema);
  await schema.createTable("sites", {
    columns: { host: "key", domain: "key", page_id: "integer?", verdict: "text" },
    primaryKey: ["host"],
    indexes: [["domain"]],
  });
  await schema.createTable("site_topics", {
    columns: { host: "key", topic: "key", score: "real" },
    primaryKey: ["host", "topic"],
    indexes: [["topic", "score", "host"]],
  });
  await schema.createTable("corrections", {
    columns: {
      id: "integer",
      scope: "key",
      target: "text",
      target_hash: "hash",
      topics: "text",
      created_at: "integer",
    },
    primaryKey: ["id"],
    indexes: [["target_hash"]],
  });
  await createTextIndex(schema);
}

async function createPages(schema: Schema): Promise<void> {
  await schema.createTable("pages", {
    columns: {
      id: "integer",
      url_hash: "hash",
      url_key: "text",
      host: "key?",
      is_front: "integer",
      judgement: "text",
      correction: "text?",
      certainty: "real?",
      summary: "text",
      content_hash: "hash?",
      model_id: "key",
      checked_at: "integer",
    },
    primaryKey: ["id"],
    unique: [["url_hash"]],
    indexes: [
      ["host", "is_front", "id"],
      ["certainty", "id"],
    ],
  });
  await schema.createTable("page_contents", {
    columns: { page_id: "integer", format: "key", content_type: "text?", title: "text?", gzipped: "bytes" },
    primaryKey: ["page_id"],
  });
  await schema.createTable("page_topics", {
    columns: { page_id: "integer", topic: "key", score: "real" },
    primaryKey: ["page_id", "topic"],
    indexes: [["topic", "page_id"]],
  });
  await schema.createTable("page_ranks", { columns: { page_id: "integer", ranks: "bytes" }, primaryKey: ["page_id"] });
  await schema.createTable("links", {
    columns: { page_id: "integer", target_hash: "hash", anchor: "text", role: "key" },
    primaryKey: ["page_id", "target_hash"],
    indexes: [["target_hash"]],
  });
}

async function createTextIndex(schema: Schema): Promise<void> {
  if (schema.dialect === "sqlite") {
    await schema.run(sql`create virtual table page_index
      using fts5(terms, content = '', contentless_delete = 1, tokenize = 'ascii')`);
  } else if (schema.dialect === "mysql") {
    await schema.run(sql`create table if not exists page_index
      (page_id bigint primary key, language_id integer not null, terms mediumtext not null, fulltext (terms))
      ${MYSQL_TABLE_OPTIONS}`);
  } else {
    await schema.run(sql`create table page_index
      (page_id bigint primary key, language_id integer not null, terms tsvector not null)`);
    await schema.run(sql`create index page_index_by_terms on page_index using gin (terms)`);
  }
}
