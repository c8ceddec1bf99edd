import type { PageOptions } from "../labelled-pages.js";
import type { Taxonomy } from "../taxonomy/taxonomy.js";

export type DiscoverProgress =
  /** `problem` says why the latest row could not be read or fetched. */
  { readonly step: "reading"; readonly rows: number; readonly problem?: string } | { readonly step: "grouping" };

export interface DiscoverOptions extends PageOptions {
  /** From 2 to 200. By default it is chosen, up to 30. */
  groups?: number;
  /** The same pages and seed give the same groups; 0 by default. */
  seed?: number;
  onProgress?: (progress: DiscoverProgress) => void;
}

/** What tells a person which page is meant. Long texts are cut, and end in "…". */
export interface DiscoveredPage {
  /** Its place in the input, from 1. */
  row: number;
  id?: string;
  url?: string;
  /** Its title, or else the beginning of its text. */
  title?: string;
}

export interface DiscoveredPages {
  /** Their places in the input, from 1. */
  rows: number[];
  /** A few of them, from different sites where there are such. */
  examples: DiscoveredPage[];
}

/** Its rows and examples begin with the most typical. */
export interface DiscoveredGroup extends DiscoveredPages {
  name: string;
  /** The most telling first. */
  keywords: string[];
}

export interface MappedPage extends DiscoveredPage {
  /** From 0 to 1. Pages that lie close are alike; long distances mean little. */
  x: number;
  y: number;
  /** A place in `groups`; an outlier has none. */
  group?: number;
}

export interface Discovery {
  /** How many rows had text. Each of them is in one group, or among the outliers. */
  pages: number;
  /** How many other rows there were, by their status. */
  leftOut: Record<string, number>;
  /** The largest first. */
  groups: DiscoveredGroup[];
  /** The pages that are like no group. */
  outliers: DiscoveredPages;
  /** The groups' names and keywords, for `train`. */
  taxonomy: Taxonomy;
  /** The same as a taxonomy file, with example pages in its comments. */
  yaml: string;
  /** Up to 2,500 of the pages. */
  map: MappedPage[];
}
