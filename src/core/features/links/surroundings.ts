import { UsageError } from "../../errors.js";

/** Nearest first. Model files hold these names. */
export const RELATIONS = ["parent", "child", "sibling", "spouse", "grandparent", "grandchild"] as const;

/** A parent links to the page, and a child is linked from it. A sibling shares a parent with it, and a spouse a child. */
export type Relation = (typeof RELATIONS)[number];

/** What is known of a page up to two links away. A page that is related in two ways is two neighbours. */
export interface Neighbour {
  relation: Relation;
  /** Tells where it lies as seen from the page's folder, and which of the page's links leads to a child. */
  url?: string;
  /** One of the model's labels. */
  topic?: string;
  title?: string;
  headings?: string;
  /** For a parent, the text of its link to the page. */
  anchor?: string;
  /** For a parent, the text on either side of that link. */
  nearby?: string;
}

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

const TEXT_FIELDS = ["url", "topic", "title", "headings", "anchor", "nearby"] as const;
const NEIGHBOUR_FORM = `a relation (${RELATIONS.join(", ")}), and strings for any of ${TEXT_FIELDS.join(", ")}`;

export function checkSurroundings({ neighbours, siteTopics }: Surroundings): void {
  checkList("neighbours", neighbours, isNeighbour, NEIGHBOUR_FORM);
  checkList("siteTopics", siteTopics, isSiteTopic, "a topic and a number of pages");
}

function checkList<Entry>(
  name: string,
  list: readonly Entry[] | undefined,
  isSound: (entry: Entry | undefined) => boolean,
  form: string,
): void {
  if (list === undefined || (Array.isArray(list) && list.every(isSound))) return;
  throw new UsageError("invalid-option", `The option ${name} is not a list of the right form.`, {
    value: Array.isArray(list) ? list.find((entry) => !isSound(entry)) : list,
    remedy: `Give each entry ${form}.`,
  });
}

function isNeighbour(given: Neighbour | undefined): boolean {
  if (!given || !RELATIONS.includes(given.relation)) return false;
  return TEXT_FIELDS.every((field) => typeof (given[field] ?? "") === "string");
}

function isSiteTopic(given: SiteTopic | undefined): boolean {
  return typeof given?.topic === "string" && Number.isFinite(given.pages) && given.pages >= 0;
}
