/** What a reader takes a block for. Model files hold these positions. */
export const BLOCK_CLASSES = ["main", "header", "menu", "links", "advertisement", "footer"] as const;
export type BlockClass = (typeof BLOCK_CLASSES)[number];
