import type { Catalogue } from "../../core/model/catalogue.js";
import type { Model } from "../../core/model/model.js";
import type { Result, Topic } from "../../core/result.js";
import type { Paging } from "../browse.js";
import type { Audience } from "../public-page.js";

/** What a search needs of a model. */
export interface QueryModel extends Pick<Model, "classify"> {
  readonly labels?: readonly string[];
  readonly catalogue?: Catalogue;
}

export interface SearchOptions extends Paging {
  /** Classifies the query. Without it, pages are found by their words and their topics' names alone. */
  model?: QueryModel;
  /** Only pages under one of these. */
  topics?: readonly string[];
  /** Where no topics are given, only pages under the query's own root topic. */
  narrow?: boolean;
  /** The reader's language, such as `ro`. It stands for the query's where the words do not tell. */
  language?: string;
  /** Adds `report`. */
  report?: boolean;
  /** The owner by default. */
  audience?: Audience;
}

/** A stored page in a list of hits. */
export interface Hit extends Result {
  /** For a page without an address, what names it to `correct` and `forget`. */
  storedAs?: string;
  summary: string;
}

/** A range of a text, in UTF-16 units. */
export interface Mark {
  start: number;
  end: number;
}

export interface SearchHit extends Hit {
  /** The passage that matched, as plain text. A page that was found by its category has none. */
  snippet?: string;
  /** Where the query's words stand in `snippet`, in order. */
  marks?: Mark[];
  /** `category`: the page lacks the query's words, but it or its site is filed under the query's topic. */
  matched: "words" | "category";
  /** Orders the hits of one search. */
  relevance: number;
}

export interface SearchReport {
  pages: number;
  /** Pages outside the topics, which the search neither scored nor read. */
  skippedPages: number;
  /** Pages within the topics that hold the words. */
  matches: number;
  /** Pages outside the topics that hold the words. */
  lostMatches: number;
}

/** Of all of a search's hits, whatever its `limit` and `offset`. */
export interface SearchCounts {
  total: number;
  /** The hits under each root, the most first. A page with two counts for both, and one with none for the id "". */
  roots: { id: string; total: number }[];
}

export interface SearchAnswer extends SearchCounts {
  /** What the query is about, runners-up included. */
  queryTopics: Topic[];
  /** The topics that the search kept to; none where it covered all. */
  topics: string[];
  hits: SearchHit[];
  /** Whether a greater offset has more hits. */
  more: boolean;
  report?: SearchReport;
}
