import { HashIndex } from "../text/hash-index.js";
import { nameHash } from "./ascii.js";

/** Ends the block of text before it. */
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

const GROUPS: [flags: number, names: string][] = [
  [BREAKS_BLOCK | HEADING, "h1 h2 h3 h4 h5 h6"],
  [
    BREAKS_BLOCK,
    "address article aside blockquote caption center dd details dialog dir div dl dt fieldset figcaption figure " +
      "footer form header hgroup legend li main menu nav ol optgroup option p pre search section select summary " +
      "table tbody td tfoot th thead tr ul",
  ],
  [BREAKS_BLOCK | VOID, "hr"],
  [BREAKS_WORD | VOID, "br img input embed"],
  [BREAKS_WORD, "button label svg video audio canvas object"],
  [VOID, "area col param source track wbr"],
  [VOID | DECLARES, "base frame link meta"],
  [RAW_TEXT, "style noembed xmp"],
  [RAW_TEXT | BREAKS_WORD, "iframe textarea"],
  [RAW_TEXT | DECLARES, "noframes noscript script title"],
  [DECLARES, "html"],
  [EMPHASIS, "b em i mark strong u"],
  [0, "a abbr body cite code font frameset head kbd picture q s small span sub sup template time"],
];

export const TAG_NAMES: readonly string[] = GROUPS.flatMap(([, names]) => names.split(" "));

/** Other tags share this many ids by their hash, which is enough to match their end tags. */
const UNKNOWN_IDS = 64;
export const TAG_ID_COUNT = TAG_NAMES.length + UNKNOWN_IDS;

export const TAG_FLAGS = new Uint8Array(TAG_ID_COUNT);
TAG_FLAGS.set(GROUPS.flatMap(([flags, names]) => names.split(" ").map(() => flags)));

const idsByHash = HashIndex.of(new Map(TAG_NAMES.map((name, id) => [nameHash(name), id])), 0.2);

export function tagIdOfHash(hash: number): number {
  const id = idsByHash.get(hash);
  return id >= 0 ? id : TAG_NAMES.length + (hash & (UNKNOWN_IDS - 1));
}

export function tagId(name: string): number {
  return tagIdOfHash(nameHash(name));
}
