/**
 * What a page's links can give: the terms of their anchors; the categories of the pages that they lead to; pairs of
 * term and category; triples of term, category and the class of the link's block; and the words of their addresses.
 */
export const LINK_VECTORS = ["anchors", "categories", "pairs", "triples", "urls"] as const;
export type LinkVector = (typeof LINK_VECTORS)[number];
