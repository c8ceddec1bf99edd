import { HashIndex } from "../text/hash-index.js";
import * as ascii from "./ascii.js";
import type { IntList } from "./int-list.js";
import type { OpenElement } from "./open-elements.js";
import { BLOCK_ROLES, type BlockRole } from "./page.js";
import type { TagReader } from "./tag-reader.js";
import { BREAKS_BLOCK, TAG_FLAGS, TAG_ID_COUNT, TAG_NAMES, tagId } from "./tags.js";

// V8 folds a module's own constants into hot loops, but loads an imported name at every use.
const { extendNameHash, isLetter, LOWER_CASE_BIT, nameHash, SPACE, standsAt } = ascii;

export const MAIN = BLOCK_ROLES.indexOf("main");
const HEADER = BLOCK_ROLES.indexOf("header");
const CONSENT = BLOCK_ROLES.indexOf("consent");
const HIDDEN = BLOCK_ROLES.indexOf("hidden");
const NO_ROLE = -1;
/** After such a word, the rest of a class name describes something else: `has-sidebar`, `tag-cookies`. */
const QUALIFIER = BLOCK_ROLES.length;

const CLASS = nameHash("class");
const ID = nameHash("id");
const ROLE = nameHash("role");
const STYLE = nameHash("style");
const HIDDEN_ATTRIBUTE = nameHash("hidden");
const H1 = tagId("h1");
const MAIN_TAG = tagId("main");
const ARTICLE = tagId("article");
const BODY = tagId("body");
const HTML = tagId("html");

function byName(roles: Partial<Record<BlockRole, string>>): [string, number][] {
  return BLOCK_ROLES.flatMap(
    (role, index) => roles[role]?.split(" ").map((name): [string, number] => [name, index]) ?? [],
  );
}

function indexOfNames(entries: [string, number][]): HashIndex {
  return HashIndex.of(new Map(entries.map(([name, value]) => [nameHash(name), value])), 0.1);
}

const TAG_ROLES = new Int8Array(TAG_ID_COUNT).fill(NO_ROLE);
for (const [name, role] of byName({ header: "header", menu: "nav select", links: "aside dialog", footer: "footer" })) {
  TAG_ROLES[tagId(name)] = role;
}

const ARIA_ROLES = indexOfNames(
  byName({
    main: "main",
    header: "banner search",
    menu: "navigation menu menubar",
    links: "complementary dialog alertdialog",
    footer: "contentinfo",
  }),
);

const CLASS_ROLES = indexOfNames([
  ...byName({
    header: "header masthead topbar",
    menu: "nav navi navbar navigation menu megamenu submenu mainmenu mainnav subnav topnav dropdown pagination",
    links: "sidebar related share sharing social newsletter modal popup drawer",
    advertisement: "ad ads advert advertisement adsbygoogle sponsored taboola outbrain",
    footer: "footer copyright colophon",
    consent: "cookie cookies cookiebar cookiebot cookieconsent cookienotice consent gdpr onetrust didomi cmplz cky",
  }),
  ..."has with no without non not is tag category and".split(" ").map((word): [string, number] => [word, QUALIFIER]),
]);

const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*[01]px|(?:left|top|indent)\s*:\s*-\d{4}/i;
const LONGEST_STYLE = 300;

/** The role that the content of the tag just read has. Its class and id words are added to `classWords`. */
export function elementRole(tag: TagReader, parent: OpenElement, classWords: IntList): number {
  const { id } = tag;
  const isContainer = (TAG_FLAGS[id]! & BREAKS_BLOCK) !== 0 || id === BODY || id >= TAG_NAMES.length;
  let role = TAG_ROLES[id]!;
  let hidden = false;
  for (let index = 0; index < tag.attributeCount; index++) {
    const name = tag.names[index]!;
    const start = tag.valueStarts[index]!;
    const end = tag.valueEnds[index]!;
    if (name === CLASS || name === ID) {
      if (isContainer) role = Math.max(role, classRole(tag.bytes, start, end, classWords));
    } else if (name === ROLE) {
      const declared = ARIA_ROLES.get(hashRange(tag.bytes, start, end));
      if (declared === MAIN) return MAIN;
      role = Math.max(role, declared);
    } else if (name === STYLE) {
      hidden ||= HIDING_STYLE.test(tag.bytes.toString("latin1", start, Math.min(end, start + LONGEST_STYLE)));
    } else if (name === HIDDEN_ATTRIBUTE) {
      hidden ||= !isStreamedContent(tag);
    }
  }
  // Scripts unhide these once they have loaded, and their classes describe the page's layout, not them.
  if (id === MAIN_TAG || id === BODY || id === HTML) return MAIN;
  if (parent.role === CONSENT || (role === CONSENT && id !== ARTICLE)) return CONSENT;
  if (hidden || parent.role === HIDDEN) return HIDDEN;
  if (id === H1) return MAIN;
  if (role === NO_ROLE || id === ARTICLE || (role === HEADER && parent.inContent)) return parent.role;
  return role;
}

/** React streams a page's content in hidden elements with ids such as `S:0`, and then moves it into place. */
function isStreamedContent(tag: TagReader): boolean {
  const index = tag.find(ID);
  return index >= 0 && standsAt(tag.bytes, tag.valueStarts[index]!, "s:");
}

function hashRange(bytes: Buffer, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = extendNameHash(hash, bytes[at]!);
  return hash;
}

/** Splits class names into words, at capitals too. Of several roles the later in `BLOCK_ROLES` wins. */
function classRole(bytes: Buffer, start: number, end: number, classWords: IntList): number {
  let role = NO_ROLE;
  let qualified = false;
  let at = start;
  while (at < end) {
    const first = bytes[at++]!;
    if (!isLetter(first)) {
      if (first <= SPACE) qualified = false;
      continue;
    }
    let hash = extendNameHash(0, first);
    if (!(first & LOWER_CASE_BIT)) {
      for (; at < end && (bytes[at]! - 0x41) >>> 0 < 26; at++) hash = extendNameHash(hash, bytes[at]!);
    }
    for (; at < end && (bytes[at]! - 0x61) >>> 0 < 26; at++) hash = extendNameHash(hash, bytes[at]!);
    classWords.push(hash);
    const named = CLASS_ROLES.get(hash);
    if (named === QUALIFIER) qualified = true;
    else if (named > role && !qualified) role = named;
  }
  return role;
}
