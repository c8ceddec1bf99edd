import type { Kysely } from "kysely";
import type { PackedContent } from "../../directory/page-content.js";
import type { Tables } from "../../directory/tables.js";
import type { ServerTables } from "../server-tables.js";

export interface SetRow {
  id: number;
  name: string;
  /** JSON: a `SetReading`. */
  reading: string;
  is_ready: number;
  /** The highest ever given, so that no number stands for two states, even after an undo. */
  last_revision: number;
  created_at: number;
  updated_at: number;
}

export interface SetPageRow extends PackedContent {
  set_id: number;
  page: number;
  /** The page that it is a copy of, with which it is forgotten. */
  directory_page: number | null;
  /** JSON: a `PageCard`. */
  card: string;
}

export type CategoryTables = {
  category_sets: SetRow;
  category_pages: SetPageRow;
  /** The whole state after each of the latest changes, as JSON. An undo drops the newest row. */
  category_revisions: { set_id: number; revision: number; last_change: string; categories: string; skipped: string };
};

export type CategorySql = Kysely<Tables & ServerTables & CategoryTables>;
