import { sql } from "kysely";
import type { Schema } from "../sql/schema.js";

/** What a naive Bayes model counted, beside the weights that it made of the counts. */
export async function createWordCounts(schema: Schema): Promise<void> {
  await schema.createTable("word_counts", {
    columns: { word_id: "integer", part_of_speech_id: "integer", subcategory_id: "integer", count: "real" },
    primaryKey: ["word_id", "part_of_speech_id", "subcategory_id"],
    indexes: [["subcategory_id"]],
    references: { word_id: "words", part_of_speech_id: "parts_of_speech", subcategory_id: "subcategories" },
  });
  // Only the bundled fields have no biases. Without the setting they are scored as new ones are, inflected forms too.
  await schema.run(sql`delete from webtaxon where name = 'field_scoring' and value like '%"biases":[]}'`);
}
