/**
 * Reads UTF-8 HTML in one pass, decoding only the text that it keeps. It follows the standard's tokeniser but builds
 * only as much of a tree as roles need. `src/core/page/scanner.ts` is its other side.
 */
import { BANG, LESS_THAN, QUESTION_MARK, SLASH } from "../../src/core/page/ascii-codes";
import { MAX_DEPTH } from "../../src/core/page/limits";
import {
  BREAKS_BLOCK,
  BREAKS_WORD,
  DECLARES,
  ELEMENT_FIELDS,
  EMPHASIS,
  RAW_TEXT,
  VOID,
} from "../../src/core/page/scan-protocol";
import { byteAt, findByte, hashOfName, isLetter, length, skipBlanks, usePage } from "./bytes";
import {
  addText,
  clearContent,
  closeContent,
  endBlock,
  endEmphasis,
  endLink,
  isBetweenBlocks,
  isFull,
  mainLength,
  reopenContent,
  startEmphasis,
  startLink,
} from "./content";
import { elementRole } from "./element-role";
import { readDeclaration, readMicrodata } from "./host";
import { flagsOf } from "./names";
import { closeAll, closeAt, closeImpliedBy, depthClosedBy, depthOf, open, top } from "./open-elements";
import { clearOutput, elements } from "./output";
import { findRawTextEnd, skipDeclaration } from "./skip-markup";
import { endOf, findAttribute, id, readTag, selfClosing, startOf } from "./tag";
import { A, BODY, HEAD, HTML, P, SCRIPT, STYLE, SVG, TEMPLATE } from "./tags";
import { endWord } from "./text";

export { defineAriaRole, defineClassWord, defineTag } from "./names";
export { blocks, classWords, elements, emphases, links, reserve, text } from "./output";
export { ATTRIBUTES } from "./tag";
export { addCodePoint } from "./text";

const HREF = hashOfName("href");
const ITEMTYPE = hashOfName("itemtype");
const SHADOW_ROOT_MODE = hashOfName("shadowrootmode");

let stoppedAt = 0;

/** Stops once the main content has `enoughText` characters. Returns whether the page had too many pieces. */
export function scan(byteCount: i32, enoughText: i32): bool {
  usePage(byteCount);
  clearOutput();
  clearContent();
  closeAll();
  stoppedAt = 0;
  return readUntil(enoughText);
}

/** Takes the latest scan on to the end of the page, as if it had never stopped. */
export function scanRest(): bool {
  reopenContent();
  return readUntil(i32.MAX_VALUE);
}

function readUntil(enoughText: i32): bool {
  let at = stoppedAt;
  while (at >= 0 && at < length && mainLength < enoughText && !isFull()) at = readNext(at);
  stoppedAt = at;
  closeContent();
  return isFull();
}

/** Fills `ATTRIBUTES` from bytes that hold one tag, from its name on. */
export function scanTag(byteCount: i32): void {
  usePage(byteCount);
  readTag(0);
}

function readNext(start: i32): i32 {
  // White space between blocks adds nothing, and is most of a page's runs of text.
  const at = isBetweenBlocks && byteAt(start) !== LESS_THAN ? min(skipBlanks(start), length - 1) : start;
  const next = byteAt(at) === LESS_THAN ? byteAt(at + 1) : 0;
  if (isLetter(next)) return readStartTag(at + 1);
  if (next === SLASH && at + 2 < length) return isLetter(byteAt(at + 2)) ? readEndTag(at + 2) : skipDeclaration(at);
  if (next === BANG || next === QUESTION_MARK) return skipDeclaration(at);
  return top.muted ? findByte(LESS_THAN, at + 1) : addText(at);
}

function readStartTag(nameStart: i32): i32 {
  const end = readTag(nameStart);
  if (end < 0) return end;
  const flags = flagsOf(id);
  if (flags & BREAKS_BLOCK) closeImpliedBy(id);
  // A drawing's shapes are no part of the page's structure, and its title is not the page's.
  if (depthOf(SVG) > 0 && id !== SVG) return end;
  const element = elements.length / ELEMENT_FIELDS;
  elements.push(id);
  elements.push(top.element);
  elements.push(nameStart);
  elements.push(end);
  if (!top.muted) {
    if (flags & BREAKS_BLOCK) endBlock();
    else if (flags & BREAKS_WORD) endWord();
    else if (flags & EMPHASIS) startEmphasis();
  }
  const contentEnd = flags & RAW_TEXT && !closesItself(end) ? findRawTextEnd(end, nameStart, id === SCRIPT) : end;
  if (flags & DECLARES && !top.muted) readDeclaration(id, end, contentEnd);
  if (flags & (VOID | RAW_TEXT) || id === HEAD || (id === SVG && selfClosing)) return contentEnd;
  if (findAttribute(ITEMTYPE) >= 0) readMicrodata();
  if (top.depth < MAX_DEPTH) open(id, element, elementRole(), id === SVG || isInertTemplate());
  if (id === A && !top.muted) {
    endLink();
    const href = findAttribute(HREF);
    if (href >= 0) startLink(element, startOf(href), endOf(href));
  }
  return end;
}

/** A template that declares a shadow root is shown. */
function isInertTemplate(): bool {
  return id === TEMPLATE && findAttribute(SHADOW_ROOT_MODE) < 0;
}

/** XHTML's `<title/>` and `<script src="a.js"/>` are empty. Code after such a tag shows that the page is HTML. */
function closesItself(end: i32): bool {
  return selfClosing && ((id !== SCRIPT && id !== STYLE) || byteAt(skipBlanks(end)) === LESS_THAN);
}

function readEndTag(nameStart: i32): i32 {
  const end = readTag(nameStart);
  if (end < 0 || id === BODY || id === HTML) return end;
  const flags = flagsOf(id);
  const depth = depthClosedBy(id);
  if (depth > 0) closeAt(depth);
  if (top.muted) return end;
  if (id === A) endLink();
  else if (flags & EMPHASIS) endEmphasis();
  // A stray `</p>` makes an empty paragraph, and `</br>` a line break.
  else if (flags & BREAKS_BLOCK && (depth > 0 || id === P)) endBlock();
  else if (flags & BREAKS_WORD) endWord();
  return end;
}
