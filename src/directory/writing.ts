import type { Sql } from "./tables.js";
import type { Taxonomy } from "./taxonomy.js";
import type { TextIndex } from "./text-index.js";

/** A transaction that holds the directory's write lock. */
export interface Writing {
  db: Sql;
  taxonomy: Taxonomy;
  index: TextIndex;
}
