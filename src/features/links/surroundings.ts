import type { Neighbour } from "./neighbour.js";

/** How many of a site's other pages have a topic. */
export interface SiteTopic {
  topic: string;
  pages: number;
}

/** What other pages say about a page. Only a model with link features reads it. */
export interface Surroundings {
  /** The known pages up to two links away. */
  neighbours?: readonly Neighbour[];
  siteTopics?: readonly SiteTopic[];
}
