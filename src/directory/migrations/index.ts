import type { Schema } from "../sql/schema.js";
import { createCategorySets } from "./create-category-sets.js";
import { createCrawlPages } from "./create-crawl-pages.js";
import { createCrawls } from "./create-crawls.js";
import { createDirectory } from "./create-directory.js";
import { createHostLists } from "./create-host-lists.js";
import { createLexicalFields } from "./create-lexical-fields.js";
import { createPublicTables } from "./create-public-tables.js";
import { createSearchTables } from "./create-search-tables.js";
import { createServerTables } from "./create-server-tables.js";
import { createWordCounts } from "./create-word-counts.js";
import { mergeIndexLessOften } from "./merge-index-less-often.js";

/** A database's schema version is how many of these it has run. Append; never change or reorder a released one. */
export const MIGRATIONS: readonly ((schema: Schema) => Promise<void>)[] = [
  // One line each, oldest first.
  createDirectory,
  createLexicalFields,
  createServerTables,
  createCrawls,
  createPublicTables,
  createHostLists,
  createWordCounts,
  createCrawlPages,
  createSearchTables,
  createCategorySets,
  mergeIndexLessOften,
];
