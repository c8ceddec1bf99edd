import { LOWER_CASE_BIT, SPACE } from "../../src/core/page/ascii-codes";
import { BREAKS_BLOCK, NO_ROLE, QUALIFIER } from "../../src/core/page/scan-protocol";
import { byteAt, extendNameHash, hashOfName, isLetter, length, standsAt } from "./bytes";
import { isHidingStyle } from "./hiding-style";
import { CONSENT_ROLE, HEADER_ROLE, HIDDEN_ROLE, KNOWN_TAG_COUNT, MAIN_ROLE } from "./host";
import { flagsOf, roleOfAria, roleOfClassWord, roleOfTag } from "./names";
import { top } from "./open-elements";
import { classWords } from "./output";
import { attributeCount, endOf, findAttribute, id, nameOf, startOf } from "./tag";
import { ARTICLE, BODY, H1, HTML, MAIN } from "./tags";

const CLASS = hashOfName("class");
const ID = hashOfName("id");
const ROLE = hashOfName("role");
const STYLE = hashOfName("style");
const HIDDEN = hashOfName("hidden");

/** The role that the content of the tag just read has. Its class and id words are added to `classWords`. */
export function elementRole(): i32 {
  const isContainer = (flagsOf(id) & BREAKS_BLOCK) !== 0 || id === BODY || id >= KNOWN_TAG_COUNT;
  let role = roleOfTag(id);
  let isHidden: bool = false;
  for (let attribute = 0; attribute < attributeCount(); attribute++) {
    const name = nameOf(attribute);
    if (name === CLASS || name === ID) {
      if (isContainer) role = max(role, classRole(startOf(attribute), endOf(attribute)));
    } else if (name === ROLE) {
      const declared = roleOfAria(hashRange(startOf(attribute), endOf(attribute)));
      if (declared === MAIN_ROLE) return MAIN_ROLE;
      role = max(role, declared);
    } else if (name === STYLE) {
      isHidden = isHidden || isHidingStyle(startOf(attribute), endOf(attribute));
    } else if (name === HIDDEN) {
      isHidden = isHidden || !isStreamedContent();
    }
  }
  // Scripts unhide these once they have loaded, and their classes describe the page's layout, not them.
  if (id === MAIN || id === BODY || id === HTML) return MAIN_ROLE;
  if (top.role === CONSENT_ROLE || (role === CONSENT_ROLE && id !== ARTICLE)) return CONSENT_ROLE;
  if (isHidden || top.role === HIDDEN_ROLE) return HIDDEN_ROLE;
  if (id === H1) return MAIN_ROLE;
  if (role === NO_ROLE || id === ARTICLE || (role === HEADER_ROLE && top.inContent)) return top.role;
  return role;
}

/** React streams a page's content in hidden elements with ids such as `S:0`, and then moves it into place. */
function isStreamedContent(): bool {
  const attribute = findAttribute(ID);
  return attribute >= 0 && standsAt(startOf(attribute), length, "s:");
}

function hashRange(start: i32, end: i32): i32 {
  let hash = 0;
  for (let at = start; at < end; at++) hash = extendNameHash(hash, byteAt(at));
  return hash;
}

/** Splits class names into words, at capitals too. Of several roles the later in `BLOCK_ROLES` wins. */
function classRole(start: i32, end: i32): i32 {
  let role = NO_ROLE;
  let isQualified = false;
  let at = start;
  while (at < end) {
    const first = byteAt(at++);
    if (!isLetter(first)) {
      if (first <= SPACE) isQualified = false;
      continue;
    }
    // No letter follows a value, so a word ends with it.
    let hash = extendNameHash(0, first);
    if (!(first & LOWER_CASE_BIT)) {
      for (; <u32>(byteAt(at) - 0x41) < 26; at++) hash = extendNameHash(hash, byteAt(at));
    }
    for (; <u32>(byteAt(at) - 0x61) < 26; at++) hash = extendNameHash(hash, byteAt(at));
    classWords.push(hash);
    const named = roleOfClassWord(hash);
    if (named === QUALIFIER) isQualified = true;
    else if (named > role && !isQualified) role = named;
  }
  return role;
}
