import type { Model } from "../../core/model/model.js";
import type { Result, Topic } from "../../core/result.js";
import type { Paging } from "../browse.js";
import type { Audience } from "../public-page.js";

export interface SearchOptions extends Paging {
  /** Classifies the query. Without it, pages are found by their words alone. */
  model?: Pick<Model, "classify">;
  /** Only pages under one of these. */
  topics?: readonly string[];
  /** Where no topics are given, only pages under the query's own root topic. */
  narrow?: boolean;
  /** Adds `report`, at the cost of counting all matches. */
  report?: boolean;
  /** The owner by default. */
  audience?: Audience;
}

export interface SearchHit extends Result {
  /** For a page without an address, what names it to `correct` and `forget`. */
  storedAs?: string;
  summary: string;
  /** `category`: the page need not hold the query's words, but its site has the query's topic. */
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

export interface SearchAnswer {
  /** What the query is about, runners-up included. */
  queryTopics: Topic[];
  /** The topics that the search kept to; none where it covered all. */
  topics: string[];
  hits: SearchHit[];
  /** Whether a greater offset has more hits. */
  more: boolean;
  report?: SearchReport;
}
