import { DIRECTORY_LIMITS } from "./limits.js";
import { takeNumbers } from "./settings.js";
import { insertRows } from "./sql/insert-rows.js";
import type { Sql } from "./tables.js";

/** A model whose file lies in the database, so that everyone who uses the database uses it. */
export interface KeptModel {
  version: number;
  id: string;
  keptAt: number;
}

const PART_BYTES = 1 << 20;

/** The newest, which is the one in use, comes first. */
export async function listKeptModels(db: Sql): Promise<KeptModel[]> {
  const firstParts = db.selectFrom("kept_models").where("part", "=", 0).orderBy("version", "desc");
  return firstParts.select(["version", "model_id as id", "kept_at as keptAt"]).execute();
}

export async function keepModel(db: Sql, id: string, bytes: Uint8Array): Promise<void> {
  const version = await takeNumbers(db, "next_model", 1);
  const parts = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, part) => ({
    version,
    part,
    model_id: id,
    kept_at: Date.now(),
    bytes: Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES)),
  }));
  await insertRows(db, "kept_models", parts);
  const tooOld = (await listKeptModels(db))[DIRECTORY_LIMITS.keptModels];
  if (tooOld) await db.deleteFrom("kept_models").where("version", "<=", tooOld.version).execute();
}

/** In shared memory, as threads want a model's bytes. */
export async function readKeptModel(db: Sql): Promise<Uint8Array | undefined> {
  const newest = db.selectFrom("kept_models").select((row) => row.fn.max("version").as("newest"));
  const parts = await db
    .selectFrom("kept_models")
    .select("bytes")
    .where("version", "=", newest)
    .orderBy("part")
    .execute();
  if (parts.length === 0) return undefined;
  const bytes = new Uint8Array(new SharedArrayBuffer(parts.reduce((size, part) => size + part.bytes.length, 0)));
  for (const [at, part] of parts.entries()) bytes.set(part.bytes, at * PART_BYTES);
  return bytes;
}

export async function dropNewestModel(db: Sql): Promise<KeptModel | undefined> {
  const [newest] = await listKeptModels(db);
  if (newest) await db.deleteFrom("kept_models").where("version", "=", newest.version).execute();
  return newest;
}
