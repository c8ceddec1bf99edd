import { UsageError } from "../../core/errors.js";
import type { Classifier } from "../../core/model/classifier.js";
import { loadClassifier } from "../../core/model/load-model.js";
import { contentAt } from "../../directory/page-content.js";
import { checkPages } from "../../train/discovery/check-pages.js";
import { findGroups } from "../../train/discovery/find-groups.js";
import { PageCollection } from "../../train/discovery/page-collection.js";
import { type Teaching, teach } from "../../train/taxonomy/teach.js";
import { TeachingPages } from "../../train/taxonomy/teaching-pages.js";
import { CATEGORY_LIMITS } from "../limits.js";
import type { HeldOutScore, PageCard, SetPage } from "../schemas/categories.js";
import { builtInCategories } from "./built-in-categories.js";
import type { SetPageRow } from "./category-tables.js";
import type { Draft, NewCategory } from "./draft.js";
import type { SetState } from "./set-store.js";

const ANSWERS_PER_PAGE = 6;
const QUEUED_PAGES = 20;
/** A keyword in the title reaches it, or one in every hundred words. */
const LEAST_KEYWORD_VALUE = 0.5;

/** What the model of one draft says, as plain data. */
export interface Fit {
  answers: Map<number, SetPage["answers"]>;
  next: number[];
  checks: number[];
  score: HeldOutScore | undefined;
  confusions: { category: number; answer: number; pages: number[] }[];
  unknownWords: string[];
}

interface GroupsWanted {
  groups?: number | undefined;
  among?: readonly number[];
  takenNames?: readonly string[];
}

/** One set's pages in memory, and all the heavy work on them. It lives in a thread, and speaks in the set's numbers. */
export class Teacher {
  /** The set's number of each page that the collections hold, and the other way round. */
  readonly #numbers: number[] = [];
  readonly #places = new Map<number, number>();
  readonly #unused: { page: number; reason: string }[] = [];
  /** The bundled model's topic for each page that it is sure of. */
  readonly #topics = new Map<number, string>();
  #last: { revision: number; teaching: Teaching } | undefined;

  private constructor(
    private readonly bundled: Classifier,
    private readonly pages: TeachingPages,
    private readonly discovery: PageCollection,
  ) {}

  static async open(): Promise<Teacher> {
    return new Teacher(await loadClassifier(), await TeachingPages.open(), await PageCollection.open());
  }

  /** Gives the number of pages that it then holds. */
  add(rows: readonly SetPageRow[]): number {
    for (const { page, card, ...content } of rows) {
      const item = contentAt((JSON.parse(card) as PageCard).url, content);
      const added = this.pages.add(item);
      if ("leftOut" in added) {
        this.#unused.push({ page, reason: added.leftOut });
        continue;
      }
      const { document } = added;
      this.discovery.add(document);
      this.#places.set(page, this.#numbers.push(page) - 1);
      const [topic] = this.bundled.resultOf(item.row, { document, status: "ok", warnings: [] }).topics;
      if (topic) this.#topics.set(page, topic.id);
    }
    return this.pages.size;
  }

  /** Refuses pages that nothing can be learned from. Gives those that are of no use, such as duplicates. */
  checkPages(): { page: number; reason: string }[] {
    const copies = this.#unused.filter(({ reason }) => reason === "duplicate").length;
    const { size } = this.pages;
    if (size < CATEGORY_LIMITS.leastPages && copies > size) {
      const problem = `The ${size + copies} pages are all alike: ${copies} of them repeat another.`;
      throw new UsageError("pages-alike", problem, { remedy: "Give pages that differ in their text." });
    }
    checkPages(this.discovery);
    return this.#unused;
  }

  groups({ among, ...options }: GroupsWanted): NewCategory[] {
    const { groups } = findGroups(this.discovery, { ...options, among: among && this.#placesOf(among) });
    return groups.map(({ name, keywords, pages }) => ({
      name,
      description: "",
      keywords,
      suggested: this.#numbersOf(pages),
    }));
  }

  /** The pages that are much about any of these words. */
  pagesAbout(keywords: readonly string[]): number[] {
    const vectors = this.pages.keywordVectors(keywords.map((keyword) => keyword.toLowerCase()));
    return this.#numbers.filter((_, place) => vectors[place]!.values.some((value) => value >= LEAST_KEYWORD_VALUE));
  }

  builtIn(language: string | undefined): NewCategory[] {
    return builtInCategories(this.bundled.catalogue, this.#topics, language);
  }

  async fit(state: SetState): Promise<Fit> {
    const teaching = await this.#teach(state);
    const ids = new Map(state.categories.map(({ id, name }) => [name, id]));
    const answersFor = (place: number): SetPage["answers"] =>
      teaching
        .answersFor(place, ANSWERS_PER_PAGE)
        .flatMap(({ label, score }) => (ids.has(label) ? { category: ids.get(label)!, score } : []));
    const queue = (only?: "checks"): number[] =>
      teaching.nextPages(QUEUED_PAGES, { only }).map(({ page }) => this.#numbers[page]!);
    return {
      answers: new Map(this.#numbers.map((page, place) => [page, answersFor(place)])),
      next: queue(),
      checks: queue("checks"),
      score: teaching.score,
      confusions: teaching.confusions.map(({ label, answer, pages }) => ({
        category: ids.get(label)!,
        answer: ids.get(answer)!,
        pages: this.#numbersOf(pages),
      })),
      unknownWords: [...teaching.unknownWords],
    };
  }

  async modelFile(state: SetState): Promise<Uint8Array> {
    return (await (await this.#teach(state)).toModel(state.name)).toBytes();
  }

  async #teach({ revision, categories, skipped }: SetState): Promise<Teaching> {
    if (this.#last?.revision === revision) return this.#last.teaching;
    const teaching = await teach(this.pages, {
      categories: categories.map(({ name, description, keywords }) => ({
        label: name,
        descriptions: description ? [description] : [],
        keywords,
      })),
      labels: this.#namesByPlace(categories, "labelled"),
      suggested: this.#namesByPlace(categories, "suggested"),
      skipped: new Set(this.#placesOf(skipped)),
    });
    this.#last = { revision, teaching };
    return teaching;
  }

  #namesByPlace(categories: Draft["categories"], which: "labelled" | "suggested"): Map<number, string> {
    return new Map(categories.flatMap((one) => this.#placesOf(one[which]).map((place) => [place, one.name] as const)));
  }

  #placesOf(pages: readonly number[]): number[] {
    return pages.flatMap((page) => this.#places.get(page) ?? []);
  }

  #numbersOf(places: readonly number[]): number[] {
    return places.map((place) => this.#numbers[place]!);
  }
}
