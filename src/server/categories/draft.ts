import { LabelBook } from "../../train/label-book.js";
import { HttpError, notFound } from "../http-error.js";
import { CATEGORY_LIMITS } from "../limits.js";
import type { OwnCategory } from "../schemas/categories.js";

export type Wording = Pick<OwnCategory, "name" | "description" | "keywords">;

export interface NewCategory extends Wording {
  /** Pages that a machine put here. They teach less than labels do, and are never scored. */
  suggested: number[];
}

export interface DraftCategory extends NewCategory {
  id: number;
  labelled: number[];
}

/** All that a user has said of a set's pages. The functions here give a new draft, and leave theirs as it is. */
export interface Draft {
  categories: DraftCategory[];
  skipped: number[];
}

export function categoryOf({ categories }: Draft, id: number): DraftCategory {
  const category = categories.find((one) => one.id === id);
  if (!category) throw notFound(`category ${id} in this set`);
  return category;
}

/** Its own name, without its parents', and its keywords. */
export function wordsOf({ name, keywords }: Wording): string[] {
  return [name.split("/").at(-1)!, ...keywords];
}

/** Each labelled page's category. */
export function labelsOf({ categories }: Draft): Map<number, number> {
  return new Map(categories.flatMap(({ id, labelled }) => labelled.map((page) => [page, id] as const)));
}

/** A category whose name stays keeps its labels. */
export function startedWith(draft: Draft, fresh: readonly NewCategory[]): Draft {
  const earlier = new Map(draft.categories.map(({ name, labelled }) => [name.toLowerCase(), labelled]));
  const { categories } = withAdded({ categories: [], skipped: [] }, fresh);
  const kept = categories.map((one) => ({ ...one, labelled: earlier.get(one.name.toLowerCase()) ?? [] }));
  return { categories: kept, skipped: [] };
}

export function withAdded(draft: Draft, fresh: readonly NewCategory[]): Draft {
  return withCategories(draft, [...draft.categories, ...numbered(draft, fresh)]);
}

export function withWording(draft: Draft, id: number, wording: Partial<Wording>): Draft {
  const old = categoryOf(draft, id);
  const { name = old.name, description = old.description, keywords = old.keywords } = wording;
  return withReplaced(draft, old, [{ ...old, name, description, keywords }]);
}

/** Takes some words, and the pages about them, from the categories that a machine made, and gives the pages to one. */
export function withClaim(draft: Draft, id: number, words: readonly string[], pages: readonly number[]): Draft {
  const [claimed, moved] = [new Set(words.map((word) => word.toLowerCase())), new Set(pages)];
  const categories = draft.categories.map((one) => {
    const suggested = one.suggested.filter((page) => !moved.has(page));
    if (one.id === id) return { ...one, suggested: [...suggested, ...pages] };
    if (one.suggested.length === 0) return one;
    return { ...one, suggested, keywords: one.keywords.filter((keyword) => !claimed.has(keyword.toLowerCase())) };
  });
  return { ...draft, categories };
}

export function withMerged(draft: Draft, id: number, intoId: number): Draft {
  const [gone, into] = [categoryOf(draft, id), categoryOf(draft, intoId)];
  if (gone === into) throw refusal("same-category", "A category cannot be merged with itself.");
  // In turns, so that the limit cuts both lists alike.
  const keywords = [into.keywords, wordsOf(gone)]
    .flatMap((list) => [...list.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, keyword]) => keyword);
  const merged: DraftCategory = {
    ...into,
    description: `${into.description} ${gone.description}`.trim().slice(0, CATEGORY_LIMITS.descriptionLength),
    keywords: distinct(keywords).slice(0, CATEGORY_LIMITS.keywords),
    labelled: [...into.labelled, ...gone.labelled],
    suggested: [...into.suggested, ...gone.suggested],
  };
  const rest = draft.categories.filter((one) => one !== gone);
  return withReplaced({ ...draft, categories: rest }, into, [merged]);
}

/** Its labels go, since nobody has said which of the parts those pages belong to. */
export function withSplit(draft: Draft, id: number, parts: readonly NewCategory[]): Draft {
  const moved = new Set(parts.flatMap(({ suggested }) => suggested));
  const categories = draft.categories.map((one) => ({
    ...one,
    suggested: one.suggested.filter((page) => !moved.has(page)),
  }));
  const cleared = { ...draft, categories };
  return withReplaced(cleared, categoryOf(cleared, id), numbered(draft, parts));
}

export function withDeleted(draft: Draft, id: number): Draft {
  return withReplaced(draft, categoryOf(draft, id), []);
}

/** With null, the page is neither labelled nor skipped. */
export function withLabel(draft: Draft, page: number, id: number | "skip" | null): Draft {
  const without = (pages: number[]): number[] => pages.filter((other) => other !== page);
  const categories = draft.categories.map((one) => ({ ...one, labelled: without(one.labelled) }));
  const changed = { categories, skipped: without(draft.skipped) };
  if (id !== null) (id === "skip" ? changed.skipped : categoryOf(changed, id).labelled).push(page);
  return changed;
}

function numbered({ categories }: Draft, fresh: readonly NewCategory[]): DraftCategory[] {
  const last = Math.max(0, ...categories.map(({ id }) => id));
  return fresh.map((category, at) => ({ ...category, id: last + at + 1, labelled: [] }));
}

function withReplaced(draft: Draft, old: DraftCategory, others: readonly DraftCategory[]): Draft {
  return withCategories(
    draft,
    draft.categories.flatMap((one) => (one === old ? others : one)),
  );
}

/** Spells the names as training would, and refuses categories that no model could be made of. */
function withCategories(draft: Draft, given: readonly DraftCategory[]): Draft {
  if (given.length < 2) {
    const remedy = "To pick out one subject, add “Other” for all the rest.";
    throw refusal("too-few-categories", `A model needs at least two categories. ${remedy}`);
  }
  if (given.length > CATEGORY_LIMITS.categories) {
    const problem = `A set has at most ${CATEGORY_LIMITS.categories} categories.`;
    throw refusal("too-many-categories", `${problem} For more, run: webtaxon train --taxonomy FILE`);
  }
  const spellings = new LabelBook();
  const categories = given.map((one) => ({
    ...one,
    name: spelt(one.name, spellings),
    keywords: distinct(one.keywords),
  }));
  for (const [at, { name }] of categories.entries()) {
    if (categories.findIndex((other) => other.name === name) < at) {
      throw refusal("name-taken", `There is already a category “${name}”. Choose another name, or merge the two.`);
    }
    const child = categories.find((other) => other.name.startsWith(`${name}/`));
    if (child) throw refusal("name-taken", `“${name}” cannot be both a category and the parent of “${child.name}”.`);
  }
  return { ...draft, categories };
}

function spelt(typed: string, spellings: LabelBook): string {
  const [name = ""] = spellings.spell([typed.replace(/[\s\p{Cc}]+/gu, " ")]);
  if (/[\p{L}\p{N}]/u.test(name)) return name;
  throw refusal("bad-name", `The name “${typed}” has no letter or digit.`);
}

function distinct(keywords: readonly string[]): string[] {
  const folded = keywords.map((keyword) => keyword.toLowerCase());
  return keywords.filter((_, at) => folded.indexOf(folded[at]!) === at);
}

function refusal(code: string, message: string): HttpError {
  return new HttpError(400, code, message);
}
