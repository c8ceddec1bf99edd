import { UsageError } from "../errors.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { insertRows } from "./sql/insert-rows.js";
import { storableText } from "./sql/storable-text.js";
import type { Sql } from "./tables.js";
import { Taxonomy } from "./taxonomy.js";

/** What the directory needs to know of a model. */
export interface ModelFacts {
  readonly id: string;
  readonly name: string;
  readonly labels: readonly string[];
  readonly catalogue?: { nameOf(id: string): string };
}

/** Notes a model and its topics. One that has some of the directory's topics, or all of them and more, fits. */
export async function recordModel(db: Sql, model: ModelFacts): Promise<void> {
  const taxonomy = await Taxonomy.read(db);
  const added = model.labels.filter((id) => !taxonomy.has(id));
  const known = taxonomy.ids;
  const missing = known.find((id) => !model.labels.includes(id));
  if (added.length > 0 && missing !== undefined) {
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
