import { UsageError } from "../core/errors.js";
import { lineageOf } from "../core/model/label-tree.js";
import { listCorrections } from "./corrections.js";
import { listHostLists } from "./host-lists.js";
import { keepModel } from "./kept-models.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { insertRows } from "./sql/insert-rows.js";
import { storableText } from "./sql/query-values.js";
import type { Sql } from "./tables.js";
import { Taxonomy } from "./taxonomy.js";

/** What the directory needs to know of a model. */
export interface ModelFacts {
  readonly id: string;
  readonly name: string;
  readonly labels: readonly string[];
  readonly catalogue?: { nameOf(id: string): string };
}

/** Notes a model and any new topics of it. */
export async function recordModel(db: Sql, model: ModelFacts): Promise<void> {
  const taxonomy = await Taxonomy.read(db);
  const added = model.labels.filter((id) => !taxonomy.has(id));
  const known = taxonomy.ids;
  if (!taxonomy.fits(model.labels)) {
    const missing = known.find((id) => !model.labels.includes(id));
    const problem = `The directory holds another taxonomy than the model ${model.name}: it has "${missing}" and no "${added[0]}".`;
    throw new UsageError("different-taxonomy", problem, {
      value: model.name,
      remedy: "Give the model that filled it, use another database, or run: webtaxon reclassify --new-taxonomy",
    });
  }
  const unfit = added.find((id) => storableText(id, DIRECTORY_LIMITS.labelLength) !== id);
  if (unfit !== undefined) {
    throw new UsageError("invalid-label", `The label "${unfit.slice(0, 40)}…" cannot be stored.`, {
      value: unfit,
      remedy: `Keep labels to ${DIRECTORY_LIMITS.labelLength} printable characters.`,
    });
  }
  const nameOf = (id: string): string => model.catalogue?.nameOf(id) ?? taxonomy.topic(id, 0).name;
  await insertRows(
    db,
    "topics",
    added.map((id, at) => ({ id, name: nameOf(id), position: known.length + at })),
  );
  if (await db.selectFrom("models").select("id").where("id", "=", model.id).executeTakeFirst()) return;
  const row = { id: model.id, name: storableText(model.name), first_used_at: Date.now() };
  await db.insertInto("models").values(row).execute();
}

/** Gives the directory a model's topics, and the model as its own. Topics that corrections or lists name stay. */
export async function replaceTaxonomy(db: Sql, model: ModelFacts & { toBytes(): Uint8Array }): Promise<void> {
  const old = await Taxonomy.read(db);
  await db.deleteFrom("topics").execute();
  await db.deleteFrom("kept_models").execute();
  await recordModel(db, model);
  await keepModel(db, model.id, model.toBytes());
  const corrected = (await listCorrections(db)).flatMap(({ topics }) => topics);
  const listed = (await listHostLists(db)).flatMap(({ topic }) => topic ?? []);
  const kept = [...new Set([...corrected, ...listed].flatMap(lineageOf))].filter((id) => !model.labels.includes(id));
  const rows = kept.map((id, at) => ({ id, name: old.topic(id, 0).name, position: model.labels.length + at }));
  await insertRows(db, "topics", rows);
}
