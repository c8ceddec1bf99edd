import type { Listing } from "../../directory/browse.js";
import { csvLine } from "../../runs/output/csv-line.js";
import { taxonomyText } from "../../train/discovery/taxonomy-text.js";
import type { SetPage, SetPagesQuery, SetReport } from "../schemas/categories.js";
import type { CategorySql } from "./category-tables.js";
import { labelsOf } from "./draft.js";
import { cardsOf } from "./set-pages.js";
import type { FittedSet } from "./teachers.js";

const EXAMPLES = 3;

/** Each category's pages, by their label or else by the model's answer. Those that it is surest of come first. */
export function pagesByCategory(set: FittedSet): Map<number, number[]> {
  const labels = labelsOf(set);
  const filed = [...set.answers].map(([page, answers]) => {
    const id = labels.get(page) ?? answers[0]?.category;
    return { page, id, score: answers.find(({ category }) => category === id)?.score ?? 0 };
  });
  const pages = new Map<number, number[]>(set.categories.map(({ id }) => [id, []]));
  for (const { page, id } of filed.sort((a, b) => b.score - a.score)) if (id) pages.get(id)!.push(page);
  return pages;
}

export async function reportOf(db: CategorySql, set: FittedSet): Promise<SetReport> {
  const { revision, score, unknownWords } = set;
  const filed = [...pagesByCategory(set)].map(([id, pages]) => ({ id, pages, examples: pages.slice(0, EXAMPLES) }));
  const cards = await cardsOf(
    db,
    set.id,
    filed.flatMap(({ examples }) => examples),
  );
  const categories = filed.map(({ id, pages, examples }) => ({
    id,
    pages: pages.length,
    examples: examples.flatMap((page) => cards.get(page) ?? []),
  }));
  const confusions = set.confusions.map((confusion) => ({ ...confusion, pages: confusion.pages.length }));
  return { revision, score, confusions, categories, unknownWords };
}

export async function listPages(db: CategorySql, set: FittedSet, query: SetPagesQuery): Promise<Listing<SetPage>> {
  const inCategory = query.category === undefined ? undefined : (pagesByCategory(set).get(query.category) ?? []);
  const shown = pagesShown(set, query);
  const isShown = new Set(shown);
  const pages = inCategory?.filter((page) => isShown.has(page)) ?? shown;
  return {
    total: pages.length,
    items: await describePages(db, set, pages.slice(query.offset, query.offset + query.limit)),
  };
}

function pagesShown(set: FittedSet, { show, answer }: SetPagesQuery): number[] {
  if (show === "all") return [...set.answers.keys()];
  if (show === "labelled") return [...labelsOf(set).keys()];
  if (show !== "confused") return set[show];
  return set.confusions.filter((one) => one.answer === (answer ?? one.answer)).flatMap(({ pages }) => pages);
}

export async function describePages(db: CategorySql, set: FittedSet, pages: readonly number[]): Promise<SetPage[]> {
  const [cards, labels] = [await cardsOf(db, set.id, pages), labelsOf(set)];
  return pages.flatMap((page) => {
    const [card, answers = []] = [cards.get(page), set.answers.get(page)];
    return card ? { page, ...card, label: labels.get(page), answers, isCheck: set.checks.includes(page) } : [];
  });
}

/** For `webtaxon train --taxonomy`, or to start another set from. */
export async function taxonomyFile(db: CategorySql, set: FittedSet): Promise<string> {
  const report = await reportOf(db, set);
  return taxonomyText(
    set.categories.map(({ name, description, keywords }, at) => {
      const { pages, examples } = report.categories[at]!;
      return { label: name, description: description || undefined, keywords, pageCount: pages, examples };
    }),
  );
}

/** Every page with its category, and who gave it. */
export async function pagesFile(db: CategorySql, set: FittedSet): Promise<string> {
  const names = new Map(set.categories.map(({ id, name }) => [id, name]));
  const pages = await describePages(db, set, [...set.answers.keys()]);
  const lines = pages.map(({ rowId, url, title, label, answers: [best] }) => {
    const answer = best && [names.get(best.category), best.score.toFixed(3)];
    return csvLine([rowId, url, title, label && names.get(label), ...(answer ?? ["", ""])]);
  });
  return [csvLine(["id", "url", "title", "label", "answer", "score"]), ...lines].join("");
}
