import { denseDot, scaleDense } from "../../core/learners/dense-vector.js";
import type { Random } from "../../core/learners/random.js";
import type { SparseVector } from "../../core/learners/sparse-vector.js";
import type { PageCollection } from "./page-collection.js";
import { PrincipalAxes } from "./principal-axes.js";
import type { SparseRows } from "./sparse-rows.js";

const AXES = 48;
/** What the words as written count beside the concepts, where all pages are in one language. */
const WORDS_WEIGHT = 0.8;
/** A page that the axes say little about stays short, by this share of the usual length. */
const SOFTNESS = 0.5;

/** One kind of evidence, with a feature for each of its indices that two sampled pages have. */
interface Vocabulary {
  readonly rows: SparseRows;
  readonly features: ReadonlyMap<number, { readonly feature: number; readonly rarity: number }>;
  /** The power that damps a page's weights. */
  readonly power: number;
  readonly weight: number;
}

/**
 * Latent semantic analysis of a collection's own concepts and words. It tells apart what the bundled model takes for
 * one subject. Each language is centred on its own, so that no axis stands for a language.
 */
export class WordSpace {
  readonly width: number;
  readonly #collection: PageCollection;
  readonly #vocabularies: Vocabulary[] = [];
  readonly #axes: PrincipalAxes;
  readonly #softness: number;
  /** The length of a usual page's vector. Words say less where pages are in many languages. */
  readonly #length: number;
  #featureCount = 0;

  constructor(collection: PageCollection, sample: readonly number[], random: Random) {
    this.#collection = collection;
    const languages = sample.map((page) => collection.languages[page]);
    const sameness = sameLanguageChance(languages);
    this.#addVocabulary({ rows: collection.concepts, power: 1, weight: 1 }, sample, 0.5);
    this.#addVocabulary({ rows: collection.words, power: 0.6, weight: WORDS_WEIGHT * sameness }, sample, 1);
    const rows = sample.map((page) => this.#rowOf(page));
    this.#axes = new PrincipalAxes(rows, languages, this.#featureCount, AXES, random);
    this.width = this.#axes.count;
    const places = rows.map((row, at) => this.#axes.project(row, languages[at]));
    const meanSquare = places.reduce((sum, place) => sum + denseDot(place, place), 0) / places.length;
    // The floor keeps rounding errors from being blown up where the pages share no words.
    this.#softness = Math.max(SOFTNESS ** 2 * meanSquare, 1e-4);
    this.#length = (Math.hypot(1, SOFTNESS) * (1 + sameness)) / 2;
  }

  vectorOf(page: number): Float32Array {
    const place = this.#axes.project(this.#rowOf(page), this.#collection.languages[page]);
    return scaleDense(place, this.#length / Math.sqrt(denseDot(place, place) + this.#softness));
  }

  #addVocabulary(kind: Omit<Vocabulary, "features">, sample: readonly number[], rarityPower: number): void {
    const shared = [...kind.rows.countsIn(sample)].filter(([, count]) => count >= 2);
    const features = new Map(
      shared.map(([index, count]) => {
        return [index, { feature: this.#featureCount++, rarity: Math.log(sample.length / count) ** rarityPower }];
      }),
    );
    this.#vocabularies.push({ ...kind, features });
  }

  /** Its features are in no order, which the axes do not mind. */
  #rowOf(page: number): SparseVector {
    const [indices, values]: [number[], number[]] = [[], []];
    for (const { rows, features, power, weight } of this.#vocabularies) {
      const row = rows.at(page);
      const start = values.length;
      let squares = 0;
      for (let at = 0; at < row.indices.length; at++) {
        const known = features.get(row.indices[at]!);
        if (!known?.rarity) continue;
        const value = known.rarity * row.values[at]! ** power;
        indices.push(known.feature);
        values.push(value);
        squares += value * value;
      }
      for (let at = start; at < values.length; at++) values[at]! *= weight / Math.sqrt(squares);
    }
    return { indices: Int32Array.from(indices), values: Float32Array.from(values) };
  }
}

/** The chance that two pages are in the same language, of those whose language is known. */
function sameLanguageChance(languages: readonly (string | undefined)[]): number {
  const known = languages.filter((language) => language !== undefined);
  const counts = new Map<string, number>();
  for (const language of known) counts.set(language, (counts.get(language) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum + (count / known.length) ** 2, 0) || 1;
}
