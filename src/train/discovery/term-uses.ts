import type { PageCollection } from "./page-collection.js";
import type { SparseRows } from "./sparse-rows.js";

/** What a term counts that only one page of its group has. */
const LONE_USE = 0.05;
/** Added to a term's uses outside a group, so that never being seen there is no certainty. */
const UNSEEN_USE = 0.5;

export interface Keyword {
  readonly text: string;
  readonly score: number;
  /** The share of its group's pages that have it. */
  readonly share: number;
  /** The share of all its uses that are in its group. */
  readonly ownership: number;
}

interface Use {
  pages: number;
  /** The pages, each counted by its vote and by how much it uses the term. */
  weight: number;
}

/** The pages of one site share the root of their number in votes, so that its name and slogans do not lead. */
export function votesOf({ sites }: PageCollection, pages: readonly number[]): [page: number, vote: number][] {
  const sizes = new Map<number | undefined, number>();
  for (const page of pages) sizes.set(sites[page], (sizes.get(sites[page]) ?? 0) + 1);
  const votes = pages.map((page) => (sites[page] === undefined ? 1 : 1 / Math.sqrt(sizes.get(sites[page])!)));
  const scale = pages.length / votes.reduce((sum, vote) => sum + vote, 0);
  return pages.map((page, at) => [page, scale * votes[at]!]);
}

/** How much the pages that have a vote use each term of one kind: words, phrases or concepts. */
export class TermUses {
  readonly #rows: SparseRows;
  readonly #votes: ReadonlyMap<number, number>;
  readonly #textOf: (term: number) => string | undefined;
  readonly #totals: ReadonlyMap<number, Use>;

  constructor(rows: SparseRows, votes: ReadonlyMap<number, number>, textOf: (term: number) => string | undefined) {
    this.#rows = rows;
    this.#votes = votes;
    this.#textOf = textOf;
    this.#totals = this.#usesIn(votes.keys());
  }

  /** By each one's part in the Kullback-Leibler divergence of some pages from the others, the greatest first. */
  distinctiveOf(pages: readonly number[]): Keyword[] {
    const others = this.#votes.size - pages.length;
    const keywords: Keyword[] = [];
    for (const [term, use] of this.#usesIn(pages)) {
      const total = this.#totals.get(term)!.weight;
      const inside = use.weight / pages.length;
      const outside = (Math.max(0, total - use.weight) + UNSEEN_USE) / (others + 1);
      const score = inside * Math.log(inside / outside) * (use.pages > 1 ? 1 : LONE_USE);
      const text = score > 0 ? this.#textOf(term) : undefined;
      if (text) keywords.push({ text, score, share: use.pages / pages.length, ownership: use.weight / total });
    }
    return keywords.sort((a, b) => b.score - a.score);
  }

  #usesIn(pages: Iterable<number>): Map<number, Use> {
    const uses = new Map<number, Use>();
    for (const page of pages) {
      const { indices, values } = this.#rows.at(page);
      for (const [at, term] of indices.entries()) {
        const use = uses.get(term) ?? { pages: 0, weight: 0 };
        use.pages++;
        use.weight += this.#votes.get(page)! * Math.log1p(values[at]!);
        uses.set(term, use);
      }
    }
    return uses;
  }
}
