import { WebtaxonError } from "../../core/errors.js";
import type { Document } from "../../core/features/document.js";
import { wordTableIn } from "../../core/features/resources.js";
import { coverageOf, type WordTable } from "../../core/features/word-table/word-table.js";
import { setLength } from "../../core/learners/dense-vector.js";
import { softmax } from "../../core/learners/softmax.js";
import { addScaled, unitScale } from "../../core/learners/sparse-vector.js";
import type { Classifier } from "../../core/model/classifier.js";
import { hasConcepts } from "../../core/model/embedding.js";
import { loadClassifier } from "../../core/model/load-model.js";
import { siteOf } from "../../core/page/address.js";
import { hashText } from "../../core/text/hash.js";
import { enlarged } from "../../core/typed-arrays.js";
import { DISCOVERY_LIMITS } from "./limits.js";
import { OwnContent } from "./own-content.js";
import { fingerprintOf, termsOf } from "./page-terms.js";
import { SparseRows } from "./sparse-rows.js";
import { Spellings } from "./spellings.js";

/** How many of each are kept of a page, the heaviest first. */
const KEPT = { concepts: 80, words: 80, phrases: 20, topics: 12 };
/** Shares of a page's words: those that the pieces must know, and failing that, those that other pages must have. */
const KNOWN_SHARE = 0.5;
const JARGON_SHARE = 0.15;
/** What a page's topics count in its meaning, beside 1 for its pieces. */
const TOPICS_WEIGHT = 0.5;
/** Scores are divided by this before the softmax, so that a page's second and third topics count too. */
export const TOPIC_TEMPERATURE = 2.5;

/** What discovery keeps of each page. Pages are numbered from 0. */
export class PageCollection {
  readonly knowledge: WordTable;
  /** Places in the word table, with their weights. */
  readonly concepts = new SparseRows();
  /** Hashes that `spellings` knows, with their weighted counts. */
  readonly words = new SparseRows();
  readonly phrases = new SparseRows();
  readonly spellings = new Spellings();
  /** The bundled model's likeliest classes, with their softened probabilities. */
  readonly topics = new SparseRows();
  readonly languages: (string | undefined)[] = [];
  /** A hash of each page's site, where it has an address. */
  readonly sites: (number | undefined)[] = [];
  /** Equal for copies of a page. */
  readonly fingerprints: number[] = [];
  /** The pages that are like no language that the model reads. */
  readonly #strange = new Set<number>();
  readonly #ownContent = new OwnContent();
  #pieces = new Float32Array(0);

  static async open(): Promise<PageCollection> {
    return new PageCollection(await loadClassifier());
  }

  private constructor(readonly model: Classifier) {
    this.knowledge = wordTableIn(model.parts.resources);
  }

  get size(): number {
    return this.languages.length;
  }

  /** Gives the page's number. */
  add(whole: Document): number {
    const page = this.size;
    if (page === DISCOVERY_LIMITS.mostPages) {
      throw new WebtaxonError("too-many-pages", `There are more than ${page.toLocaleString("en")} pages.`, {
        remedy: "A sample shows the same groups. Train on its taxonomy, and classify the rest with that model.",
      });
    }
    const siteName = siteOf(whole.page.url);
    const site = siteName === undefined ? undefined : hashText(siteName);
    const document = this.#ownContent.of(whole, site);
    this.#addMeaning(page, document);
    this.#addTerms(document);
    if (this.#isStrange(document)) this.#strange.add(page);
    this.sites.push(site);
    this.fingerprints.push(fingerprintOf(whole.words));
    this.languages.push(document.language);
    return page;
  }

  /** The sum of its word pieces' vectors, at unit length. */
  piecesOf(page: number): Float32Array {
    const { width } = this.knowledge.pieces!;
    return this.#pieces.subarray(page * width, (page + 1) * width);
  }

  /** Its pieces and then its topics, at unit length. */
  meaningOf(page: number): Float32Array {
    const [pieces, topics] = [this.piecesOf(page), this.topics.at(page)];
    const meaning = new Float32Array(pieces.length + this.model.parts.topics.tree.classes.length);
    meaning.set(pieces);
    addScaled(meaning.subarray(pieces.length), topics, TOPICS_WEIGHT * unitScale(topics));
    return setLength(meaning, 1);
  }

  /** Without those of random letters. Strange pages that share words are in some jargon or language, and stay. */
  readable(pages: readonly number[]): number[] {
    const counts = this.words.countsIn(this.distinct(pages.filter((page) => this.#strange.has(page))));
    return pages.filter((page) => {
      if (!this.#strange.has(page)) return true;
      const { indices } = this.words.at(page);
      return indices.filter((word) => counts.get(word)! > 1).length > JARGON_SHARE * indices.length;
    });
  }

  /** The first of each set of pages that say the same. */
  distinct(pages: readonly number[]): number[] {
    const seen = new Set<number>();
    return pages.filter((page) => seen.size < seen.add(this.fingerprints[page]!).size);
  }

  #isStrange(document: Document): boolean {
    const { knowledge } = this;
    return coverageOf(knowledge, document) !== "read" && knowledge.pieces!.counter.knownShare(document) < KNOWN_SHARE;
  }

  #addMeaning(page: number, document: Document): void {
    const { knowledge } = this;
    const sums = knowledge.pieces!.sumOf(document);
    this.#pieces = enlarged(this.#pieces, (page + 1) * sums.length);
    this.#pieces.set(setLength(sums, 1), page * sums.length);

    const { features, scorer } = this.model.parts.topics;
    const shares = scorer.score(features.vectorOf(document)).map((score) => score / TOPIC_TEMPERATURE);
    softmax(shares);
    this.topics.add(shares.entries(), KEPT.topics);

    const { present, weights } = knowledge.notionsOf(document);
    const end = hasConcepts(knowledge, document) ? knowledge.state.conceptCount : 0;
    const concepts = [...present].filter((notion) => notion < end);
    this.concepts.add(
      concepts.map((concept) => [concept, weights[concept]!]),
      KEPT.concepts,
    );
  }

  #addTerms(document: Document): void {
    const [words, phrases] = [new Map<number, number>(), new Map<number, number>()];
    const { sectionWeights } = this.knowledge.state;
    for (const { hash, spelling, word, isPhrase } of termsOf(document)) {
      const counts = isPhrase ? phrases : words;
      counts.set(hash, (counts.get(hash) ?? 0) + sectionWeights[document.words.sections[word]!]!);
      if (!isPhrase || phrases.size <= KEPT.phrases || counts.get(hash)! > 1) this.spellings.vote(hash, spelling);
    }
    this.words.add(words, KEPT.words);
    this.phrases.add(phrases, KEPT.phrases);
  }
}
