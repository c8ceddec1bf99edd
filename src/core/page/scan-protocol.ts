/** What the scanner in `kernels/scan` and its caller agree on. Both compile this file, so it holds only numbers. */

/** A tag that ends the block of text before it. */
export const BREAKS_BLOCK = 1;
/** Ends the word before it, but not the block. */
export const BREAKS_WORD = 2;
/** Has no content and no end tag. */
export const VOID = 4;
/** Its content is not markup. */
export const RAW_TEXT = 8;
export const EMPHASIS = 16;
export const HEADING = 32;
/** May say something about the page as a whole. */
export const DECLARES = 64;

/** Tags without an id of their own share this many by their hash, which is enough to match their end tags. */
export const UNKNOWN_IDS = 64;

export const NO_ROLE = -1;
/** After such a word, the rest of a class name describes something else: `has-sidebar`, `tag-cookies`. */
export const QUALIFIER = 100;

/** Where the page's bytes stand in the scanner's memory. */
export const PAGE_AT = 65_536;

/** Tag id, parent, and where the start tag's name begins and the tag ends. */
export const ELEMENT_FIELDS = 4;
/** The name's hash, and the start and end of the value. */
export const ATTRIBUTE_FIELDS = 3;
/** Start, end, role, heading, element and the length of its anchor text. */
export const BLOCK_FIELDS = 6;
/** Start, end, element, role, and the start and end of its `href`. */
export const LINK_FIELDS = 6;
