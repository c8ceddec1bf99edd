/** A longer page is cut here, with the warning `truncated`. */
export const MAX_PAGE_BYTES = 10_000_000;
/** No setting raises that limit further than this, in UTF-8: the scanner addresses its memory with 32 bits. */
export const MOST_SCANNED_BYTES = 134_217_728;
/** A page is also cut, with the same warning, once it has this many blocks of text and links together. */
export const MAX_PIECES = 50_000;
/** As in browsers, elements nested deeper than this are taken as siblings. Their text is kept. */
export const MAX_DEPTH = 512;
/** A title, description or keyword list is cut after this many bytes. */
export const MAX_METADATA_BYTES = 2_000;
/** Attributes of one tag past this many are stepped over. */
export const MAX_ATTRIBUTES = 64;
/** Bytes read from a page's JSON-LD, and again from its `<noscript>` elements. */
export const MAX_EMBEDDED_BYTES = 24_000;
/** Declared types and frames kept of one page. */
export const MAX_DECLARATIONS = 64;
/** Words read from one page's main content, and again from the rest of it, unless a model asks for fewer. */
export const MAX_WORDS = 20_000;
