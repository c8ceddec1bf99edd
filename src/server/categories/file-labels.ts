import { WebtaxonError } from "../../core/errors.js";
import { LabelBook } from "../../train/label-book.js";
import { HttpError } from "../http-error.js";
import { sourceOptionsOf } from "../jobs/survey-upload.js";
import { CATEGORY_LIMITS } from "../limits.js";
import { uploadItems } from "../request-item.js";
import type { FileSetQuery, PageCard } from "../schemas/categories.js";
import type { CategorySql } from "./category-tables.js";
import { type Draft, startedWith } from "./draft.js";
import type { SetState } from "./set-store.js";

/**
 * The label of each row at these positions, or "" where it has none or several, since a page of a set has one.
 * It is a pass of its own, so that a column named "topic" can still be the pages' text.
 */
export async function readFileLabels(
  bytes: Buffer,
  file: FileSetQuery,
  positions: readonly number[],
): Promise<string[]> {
  const options = { ...sourceOptionsOf({ ...file, keepColumns: false }), labelled: true };
  const wanted = new Set(positions);
  const labels: string[] = [];
  let position = 0;
  try {
    for await (const { row } of uploadItems({ name: file.name, bytes }, options)) {
      if (!wanted.has(position++)) continue;
      const [label = "", another] = row.labels ?? [];
      labels.push(another || label.length > CATEGORY_LIMITS.nameLength ? "" : label);
    }
  } catch (error) {
    if (error instanceof WebtaxonError && error.code === "missing-column") return [];
    throw error;
  }
  return labels;
}

/** A category for each label of the file, with its pages labelled. A label that the user has given since stays. */
export async function startedWithFileLabels(db: CategorySql, state: SetState): Promise<Draft> {
  const pages = await pagesByFileLabel(db, state.id);
  const all = [...pages.keys()];
  if (all.length === 0) throw new HttpError(400, "no-labels", "These pages came without labels.");
  // "Sports" beside "Sports/Tennis" does not say which sport. Too many names are refused below, without this search.
  const isParent = (name: string): boolean => all.some((other) => other.startsWith(`${name}/`));
  const names = all.length > 2 * CATEGORY_LIMITS.categories ? all : all.filter((name) => !isParent(name));
  const draft = startedWith(
    state,
    names.map((name) => ({ name, description: "", keywords: [], suggested: [] })),
  );
  const kept = new Set(draft.categories.flatMap(({ labelled }) => labelled));
  const categories = draft.categories.map((one, at) => ({
    ...one,
    labelled: [...one.labelled, ...pages.get(names[at]!)!.filter((page) => !kept.has(page))],
  }));
  return { ...draft, categories };
}

async function pagesByFileLabel(db: CategorySql, setId: number): Promise<Map<string, number[]>> {
  const ofSet = db.selectFrom("category_pages").where("set_id", "=", setId);
  const spellings = new LabelBook();
  const pages = new Map<string, number[]>();
  for (const { page, card } of await ofSet.select(["page", "card"]).orderBy("page").execute()) {
    const [name = ""] = spellings.spell([(JSON.parse(card) as PageCard).fileLabel ?? ""]);
    // Such as "-" or "?", which stand for no label.
    if (!/[\p{L}\p{N}]/u.test(name)) continue;
    if (!pages.has(name)) pages.set(name, []);
    pages.get(name)!.push(page);
  }
  return pages;
}
