import type { Document } from "../../core/features/document.js";
import { FeatureCorpus, type FittedFeatures } from "../../core/features/feature-corpus.js";
import { FeatureSpace } from "../../core/features/feature-space.js";
import type { FeatureState, FeaturizerRecipe } from "../../core/features/featurizer-recipe.js";
import { KeywordFinder } from "../../core/features/keywords-featurizer.js";
import { type PageName, pageNames } from "../../core/features/page-names.js";
import { wordTableIn } from "../../core/features/resources.js";
import { VectorWriter } from "../../core/features/vector-writer.js";
import { coverageOf } from "../../core/features/word-table/word-table.js";
import { featureRange, type SparseVector } from "../../core/learners/sparse-vector.js";
import type { ClassifierParts } from "../../core/model/classifier.js";
import { DocumentReader, type ReadingLimits } from "../../core/model/document-reader.js";
import { loadClassifier } from "../../core/model/load-model.js";
import type { PageWords } from "../../core/page/page-words.js";
import type { LoadedPage } from "../../pipeline/page-loader.js";
import { readingFor, textFeaturizers } from "../default-recipes.js";
import { type Example, ExampleBook } from "../example-book.js";
import { exampleOf } from "../examples.js";
import { keysOf, type ReadPage } from "../page-keys.js";
import { knownFeatures } from "./category-features.js";
import { RelatedConcepts } from "./related-concepts.js";

export type AddedPage =
  | { readonly page: number; readonly document: Document }
  /** A status such as `empty` or `parked`, or `duplicate`. */
  | { readonly leftOut: string; readonly message?: string };

export interface KeptPage {
  readonly site: string | undefined;
  /** By which evaluation knows the page again. */
  readonly keys: readonly number[];
  /** Whether the word table reads its language. */
  readonly isCovered: boolean;
  /** Without their text: only what keywords are matched against. */
  readonly words: PageWords;
  readonly names: readonly PageName[];
}

/** Each page's known features and then its terms. */
export interface PageVectors {
  readonly vectors: readonly SparseVector[];
  readonly featureCount: number;
  readonly terms: FittedFeatures;
}

/** `second` after the `firstSize` features of `first`. */
export function joinedVectors(first: SparseVector, second: SparseVector, firstSize: number): SparseVector {
  const length = first.indices.length;
  const indices = new Int32Array(length + second.indices.length);
  const values = new Float32Array(indices.length);
  indices.set(first.indices);
  values.set(first.values);
  values.set(second.values, length);
  for (let at = length; at < indices.length; at++) indices[at] = firstSize + second.indices[at - length]!;
  return { indices, values };
}

interface Terms {
  readonly blocks: readonly FeaturizerRecipe[];
  readonly corpus: FeatureCorpus;
}

/** Among more pages than this, a word that only one has is seldom seen again, and most words are such. */
const FEW_PAGES = 500;
const NO_PLACES = new Int32Array(0);
const NO_TEXT = { source: "", starts: NO_PLACES, ends: NO_PLACES, forms: new Uint8Array(0) };

/** Pages that are read once, and can then teach any categories. Only their features are kept, about 20 KB a page. */
export class TeachingPages {
  readonly reading: ReadingLimits = readingFor({});
  readonly reader: DocumentReader;
  readonly related: RelatedConcepts;
  readonly book: ExampleBook = new ExampleBook(true);
  readonly kept: KeptPage[] = [];
  readonly #vectors: SparseVector[] = [];
  readonly #terms: readonly [ofFew: Terms, ofMany: Terms];
  #fitted: PageVectors | undefined;

  /** `language` chooses the stop words, as in `train`. */
  static async open({ language }: { language?: string } = {}): Promise<TeachingPages> {
    const bundled = (await loadClassifier()).parts;
    const termsOn = async (minPages: number): Promise<Terms> => {
      const blocks = textFeaturizers({ minPages, boilerplate: 0.5, language });
      return { blocks, corpus: await FeatureCorpus.open(blocks, bundled.resources) };
    };
    const knownState = await knownFeatures(bundled);
    const known = await FeatureSpace.load(knownState, bundled.resources);
    return new TeachingPages(bundled, knownState, known, [await termsOn(1), await termsOn(2)]);
  }

  private constructor(
    readonly bundled: ClassifierParts,
    readonly knownState: FeatureState,
    readonly known: FeatureSpace,
    terms: readonly [Terms, Terms],
  ) {
    this.reader = new DocumentReader(bundled.content.languages, this.reading);
    this.related = new RelatedConcepts(bundled.topics);
    this.#terms = terms;
  }

  get size(): number {
    return this.kept.length;
  }

  /** Never fetches, and ignores the row's labels. Pages are numbered from 0 as they are kept. */
  add(item: LoadedPage, maxBytes?: number): AddedPage {
    return this.admit({ ...exampleOf(item, this.reader, maxBytes), labels: [] });
  }

  /** As `add`, for a page that has been read. Its labels go to `book`. */
  admit(example: Example): AddedPage {
    const admitted = this.book.admit(example);
    if ("leftOut" in example) return { leftOut: example.leftOut, ...(example.message && { message: example.message }) };
    return admitted
      ? { page: this.#keep(example, admitted.site), document: example.document }
      : { leftOut: "duplicate" };
  }

  /** Terms are weighted by all the pages, so the vectors change when one is added. */
  vectors(): PageVectors {
    if (this.#fitted) return this.#fitted;
    const { blocks, corpus } = this.#terms[this.size <= FEW_PAGES ? 0 : 1];
    const rows = [...this.kept.keys()];
    const terms = corpus.fit(blocks, { rows, classes: rows.map(() => []), classCount: 0 });
    for (const page of rows)
      this.#vectors[page] = joinedVectors(this.knownVectorOf(page), terms.vectorOf(page), this.known.size);
    this.#fitted = { vectors: this.#vectors, featureCount: this.known.size + terms.size, terms };
    return this.#fitted;
  }

  knownVectorOf(page: number): SparseVector {
    return featureRange(this.#vectors[page]!, 0, this.known.size);
  }

  /** What the block of these keywords reads on each page. */
  keywordVectors(keywords: readonly string[]): SparseVector[] {
    const finder = new KeywordFinder(keywords);
    const writer = new VectorWriter();
    return this.kept.map(({ words, names }) => {
      writer.clear();
      finder.write(words, names, writer);
      return writer.copy();
    });
  }

  #keep(page: ReadPage, site: string | undefined): number {
    const { document } = page;
    const [ofFew, ofMany] = this.#terms;
    if (this.size < FEW_PAGES) ofFew.corpus.add(document);
    ofMany.corpus.add(document);
    const { indices, values } = this.known.vectorOf(document);
    this.#vectors.push({ indices: indices.slice(), values: values.slice() });
    this.#fitted = undefined;
    const { count, textOffset, hashes, blocks, sections } = document.words;
    const words = {
      ...NO_TEXT,
      count,
      textOffset,
      hashes: hashes.slice(),
      blocks: blocks.slice(),
      sections: sections.slice(),
    };
    const isCovered = coverageOf(wordTableIn(this.bundled.resources), document) === "read";
    return this.kept.push({ site, keys: keysOf(page), isCovered, words, names: pageNames(document) }) - 1;
  }
}
