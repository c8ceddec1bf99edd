import type { Kysely } from "kysely";
import { WebtaxonError } from "../../core/errors.js";
import { PARTS_OF_SPEECH } from "../../core/features/grammar-featurizer.js";
import { rootOf } from "../../core/model/label-tree.js";
import type { Directory } from "../directory.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import { readSetting, writeSetting } from "../settings.js";
import { insertRows } from "../sql/insert-rows.js";
import { storableText } from "../sql/query-values.js";
import type { Sql, Tables } from "../tables.js";
import { BUNDLED_SCORING } from "./bundled-fields.js";
import { ANY_PART, type Field, type LexicalFields } from "./lexical-fields.js";

type EntryKey = { word_id: number; part_of_speech_id: number; subcategory_id: number };

type FieldTables = {
  categories: { id: number; label: string; name: string | null };
  subcategories: {
    id: number;
    category_id: number;
    label: string;
    name: string | null;
    prior: number | null;
    penalty: number | null;
  };
  words: { id: number; word: string };
  parts_of_speech: { id: number; name: string };
  weights: EntryKey & { weight: number };
  word_counts: EntryKey & { count: number };
};

const SCORING = "field_scoring";

export async function hasFields(db: Sql): Promise<boolean> {
  return Boolean(await db.withTables<FieldTables>().selectFrom("weights").select("weight").limit(1).executeTakeFirst());
}

/** Replaces what the tables hold. The database numbers the rows, so that those added by hand get free numbers. */
export function writeFields(directory: Directory, { fields, scoring }: LexicalFields): Promise<void> {
  return directory.write<void, FieldTables>(async (db) => {
    for (const table of [
      "word_counts",
      "weights",
      "subcategories",
      "categories",
      "words",
      "parts_of_speech",
    ] as const) {
      await db.deleteFrom(table).execute();
    }
    const roots = new Map(fields.map(({ topic, categoryName }) => [rootOf(topic), categoryName ?? null]));
    await insertRows(
      db,
      "categories",
      [...roots].map(([label, name]) => ({ label, name }) as never),
    );
    const categories = await idsOf(db, "categories", "label");
    const subcategoryRows = fields.map(({ topic, name = null, prior, penalty }) => {
      const root = rootOf(topic);
      return { category_id: categories.get(root)!, label: topic.slice(root.length + 1), name, prior, penalty };
    });
    await insertRows(db, "subcategories", subcategoryRows as never);
    const subcategories = new Map((await readSubcategories(db)).map(({ id, field }) => [field.topic, id]));
    const isStorable = ({ word }: { word: string }): boolean =>
      storableText(word, DIRECTORY_LIMITS.labelLength) === word;
    const entries = fields.flatMap(({ topic, words }) =>
      words.filter(isStorable).map((entry) => ({ ...entry, topic })),
    );
    const counted = fields.flatMap(({ topic, counts = [] }) =>
      counts.filter(isStorable).map((entry) => ({ ...entry, topic })),
    );
    await insertRows(
      db,
      "words",
      [...new Set(entries.map(({ word }) => word))].map((word) => ({ word }) as never),
    );
    await insertRows(
      db,
      "parts_of_speech",
      [ANY_PART, ...PARTS_OF_SPEECH].map((name) => ({ name }) as never),
    );
    const [words, parts] = [await idsOf(db, "words", "word"), await idsOf(db, "parts_of_speech", "name")];
    const keyOf = ({ word, part, topic }: { word: string; part: string; topic: string }): EntryKey => ({
      word_id: words.get(word)!,
      part_of_speech_id: parts.get(part)!,
      subcategory_id: subcategories.get(topic)!,
    });
    await insertRows(
      db,
      "weights",
      entries.map((entry) => ({ ...keyOf(entry), weight: entry.weight })),
    );
    await insertRows(
      db,
      "word_counts",
      counted.map((entry) => ({ ...keyOf(entry), count: entry.count })),
    );
    await writeSetting(db as unknown as Sql, SCORING, JSON.stringify(scoring));
  });
}

/** The tables as they are now, in an order that depends on nothing else. */
export async function readFields({ db: plain, name }: Directory): Promise<LexicalFields> {
  const db = plain.withTables<FieldTables>();
  const fields = new Map((await readSubcategories(db)).map(({ id, field }) => [id, field]));
  const rows = await db
    .selectFrom("weights")
    .innerJoin("words", "words.id", "word_id")
    .innerJoin("parts_of_speech", "parts_of_speech.id", "part_of_speech_id")
    .select(["subcategory_id", "word", "name as part", "weight"])
    .orderBy("word_id")
    .orderBy("part_of_speech_id")
    .execute();
  if (rows.length === 0) {
    throw new WebtaxonError("no-fields", `The database ${name} holds no lexical fields.`, {
      value: name,
      remedy: "Fill its tables with: webtaxon fields --db ADDRESS",
    });
  }
  for (const { subcategory_id, word, part, weight } of rows) {
    fields.get(subcategory_id)?.words.push({ word, part, weight: checked(weight, `weight of "${word}"`) });
  }
  const scoring = await readSetting(plain, SCORING);
  return { fields: [...fields.values()], scoring: scoring ? JSON.parse(scoring) : BUNDLED_SCORING };
}

async function readSubcategories(db: Kysely<Tables & FieldTables>): Promise<{ id: number; field: Field }[]> {
  const rows = await db
    .selectFrom("subcategories")
    .innerJoin("categories", "categories.id", "category_id")
    .selectAll("subcategories")
    .select(["categories.label as root", "categories.name as categoryName"])
    .orderBy("subcategories.id")
    .execute();
  return rows.map(({ id, root, label, name, categoryName, prior, penalty }) => {
    const topic = label === "" ? root : `${root}/${label}`;
    const numbers = {
      prior: checked(prior ?? 0, `prior of ${topic}`),
      penalty: checked(penalty ?? 0, `penalty of ${topic}`),
    };
    return {
      id,
      field: { topic, name: name ?? undefined, categoryName: categoryName ?? undefined, ...numbers, words: [] },
    };
  });
}

async function idsOf(
  db: Kysely<Tables & FieldTables>,
  table: "categories" | "words" | "parts_of_speech",
  column: "label" | "word" | "name",
): Promise<Map<string, number>> {
  const rows = await db.selectFrom(table).select(["id", column]).execute();
  return new Map(rows.map((row) => [row[column]!, row.id]));
}

/** SQLite keeps `'1,5'` in a column of numbers as text. */
function checked(value: number, what: string): number {
  if (typeof value === "number" && Math.abs(value) <= DIRECTORY_LIMITS.fieldWeight) return value;
  throw new WebtaxonError("invalid-field", `The ${what} in the lexical fields is ${JSON.stringify(value)}.`, {
    value,
    remedy: `Set it to a number between -${DIRECTORY_LIMITS.fieldWeight} and ${DIRECTORY_LIMITS.fieldWeight}, such as 1.5.`,
  });
}
