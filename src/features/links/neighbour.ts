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
