/** What the caller supplies. */

export declare const KNOWN_TAG_COUNT: i32;

export declare const MAIN_ROLE: i32;
export declare const HEADER_ROLE: i32;
export declare const CONSENT_ROLE: i32;
export declare const HIDDEN_ROLE: i32;

/** The tag just read may describe the page. `start` and `end` bound the content of a raw-text element. */
export declare function readDeclaration(tag: i32, start: i32, end: i32): void;
/** The tag just read has an `itemtype`. */
export declare function readMicrodata(): void;
/** Decodes what follows an ampersand through `addCodePoint`. Returns the bytes used, with the ampersand, or 0. */
export declare function decodeEntity(start: i32, end: i32): i32;
