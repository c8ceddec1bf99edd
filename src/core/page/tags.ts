import {
  BREAKS_BLOCK,
  BREAKS_WORD,
  DECLARES,
  EMPHASIS,
  HEADING,
  RAW_TEXT,
  UNKNOWN_IDS,
  VOID,
} from "./scan-protocol.js";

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

export const TAG_ID_COUNT = TAG_NAMES.length + UNKNOWN_IDS;

export const TAG_FLAGS: readonly number[] = GROUPS.flatMap(([flags, names]) => names.split(" ").map(() => flags));

const IDS = new Map(TAG_NAMES.map((name, id) => [name, id]));

/** For a lower-case name; -1 for a tag without an id of its own. */
export function tagId(name: string): number {
  return IDS.get(name) ?? -1;
}
