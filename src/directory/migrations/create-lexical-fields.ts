import type { Schema } from "../sql/schema.js";

/** People edit these five by hand, so the database numbers their rows and guards their references. */
export async function createLexicalFields(schema: Schema): Promise<void> {
  const numbered = { primaryKey: ["id"], autoIncrement: true };
  await schema.createTable("categories", {
    ...numbered,
    columns: { id: "integer", label: "key", name: "text?" },
    unique: [["label"]],
  });
  await schema.createTable("subcategories", {
    ...numbered,
    columns: { id: "integer", category_id: "integer", label: "key", name: "text?", prior: "real?", penalty: "real?" },
    unique: [["category_id", "label"]],
    references: { category_id: "categories" },
  });
  await schema.createTable("words", { ...numbered, columns: { id: "integer", word: "key" }, unique: [["word"]] });
  await schema.createTable("parts_of_speech", {
    ...numbered,
    columns: { id: "integer", name: "key" },
    unique: [["name"]],
  });
  await schema.createTable("weights", {
    columns: { word_id: "integer", part_of_speech_id: "integer", subcategory_id: "integer", weight: "real" },
    primaryKey: ["word_id", "part_of_speech_id", "subcategory_id"],
    indexes: [["subcategory_id"]],
    references: { word_id: "words", part_of_speech_id: "parts_of_speech", subcategory_id: "subcategories" },
  });
}
