import type { Surroundings } from "../features/links/surroundings.js";
import { countOption, numberOption, plainOption, type SpecsOf, SWITCH, TEXT } from "../options.js";
import type { Layout } from "../page/layout.js";
import type { Result } from "../result.js";
import type { InputRow } from "../row.js";

/** What others found out about a page, and how much of it to read. */
export interface PageContext extends Surroundings {
  /** The Content-Type header, for its charset. */
  contentType?: string;
  /** A code of 400 or more settles the status, whatever the page says. */
  httpStatus?: number;
  /** The page is cut here, with the warning `truncated`; 10 MB by default. */
  maxBytes?: number;
  /** The page was already cut, as by the crawler that saved it. This adds the warning `truncated`. */
  truncated?: boolean;
  /** The page as a browser showed it, which is then read in place of the row's `html`. */
  layout?: Layout;
}

/** What is asked of a result. */
export interface ResultOptions {
  /** Adds runners-up until there are this many topics. */
  top?: number;
  /** The least probability of the best root, from 0 to 1; below it the status is `unsure`. 0 always answers. */
  minScore?: number;
  /** Adds `evidence`: the words that decided. */
  explain?: boolean;
  /** Adds `scores`: every root's probability. */
  scores?: boolean;
  /** Adds each built-in topic's IAB ids. */
  iab?: boolean;
  /** The language of built-in topics' names: `en` (the default), `ro`, `es`, `cs` or `fa`. */
  names?: string;
}

export interface ClassifyOptions extends PageContext, ResultOptions {}

export const RESULT_OPTIONS: SpecsOf<ResultOptions> = {
  top: countOption(0),
  minScore: numberOption(0, { max: 1 }, ""),
  explain: SWITCH,
  scores: SWITCH,
  iab: SWITCH,
  names: TEXT,
};

/** The document reader checks these itself, and says more about what is wrong. */
const CHECKED_LATER = plainOption("", () => true);

export const CLASSIFY_OPTIONS: SpecsOf<ClassifyOptions> = {
  ...RESULT_OPTIONS,
  // `headers.get` gives null for a header that is missing.
  contentType: { ...TEXT, read: (given) => TEXT.read(given ?? "") },
  httpStatus: countOption(0, 999),
  maxBytes: countOption(1),
  truncated: SWITCH,
  layout: CHECKED_LATER,
  neighbours: CHECKED_LATER,
  siteTopics: CHECKED_LATER,
};

/** `Label` is the type of its topics' ids. */
export interface Model<Label extends string = string> {
  /** As results give it, such as `general-4`. */
  readonly name: string;
  /** Equal for models of equal content. */
  readonly id: string;
  /** The ids of the topics that it can answer with, parents before their children. */
  readonly labels: readonly Label[];
  /**
   * Synchronous and pure. It never fetches: a row with only a URL is an error.
   *
   * @example
   * const { status, topics } = model.classify({ url, html }, { top: 3 });
   * if (status === "ok") console.log(topics[0]?.name);
   */
  classify(row: InputRow, options?: ClassifyOptions): Result<Label>;
  /**
   * What the page means, as 256 numbers of unit length: the dot product of two says how alike their pages are, in
   * whatever languages. Undefined for a page with nothing to read, such as a bot wall. A model that was trained
   * without the word table throws.
   *
   * @example
   * const vector = model.embed({ text: "The striker scored twice." });
   */
  embed(row: InputRow, options?: PageContext): Float32Array | undefined;
  /**
   * Replaces the file in one step, so that an interruption leaves the old one whole. A browser has only `toBytes`.
   *
   * @example
   * await model.save("mine.model");
   */
  save(path: string): Promise<void>;
  /**
   * The model file's bytes, which `loadModel` takes. They are in use: do not change them.
   *
   * @example
   * const same = await loadModel(model.toBytes());
   */
  toBytes(): Uint8Array;
}
