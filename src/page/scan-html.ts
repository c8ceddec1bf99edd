import * as ascii from "./ascii.js";
import { ContentBuilder } from "./content-builder.js";
import { elementRole } from "./element-role.js";
import { IntList } from "./int-list.js";
import { MAX_DEPTH } from "./limits.js";
import { ELEMENT_FIELDS, Markup } from "./markup.js";
import { MetadataReader } from "./metadata-reader.js";
import { OpenElements } from "./open-elements.js";
import type { Page } from "./page.js";
import { findRawTextEnd, skipDeclaration } from "./skip-markup.js";
import { TagReader } from "./tag-reader.js";
import * as tags from "./tags.js";

// V8 folds a module's own constants into hot loops, but loads an imported name at every use.
const { BANG, findByte, isLetter, LESS_THAN, nameHash, QUESTION_MARK, SLASH, SPACE } = ascii;
const { BREAKS_BLOCK, BREAKS_WORD, DECLARES, EMPHASIS, HEADING, RAW_TEXT, TAG_FLAGS, TAG_NAMES, tagId, VOID } = tags;

const A = tagId("a");
const ARTICLE = tagId("article");
const BODY = tagId("body");
const HEAD = tagId("head");
const HTML = tagId("html");
const MAIN = tagId("main");
const P = tagId("p");
const SVG = tagId("svg");
const TEMPLATE = tagId("template");
const HREF = nameHash("href");

const tag = new TagReader();
const open = new OpenElements();
const elements = new IntList();
const classWords = new IntList();

export type ScannedHtml = Omit<Page, "url">;

/**
 * Reads UTF-8 HTML in one pass, decoding only the text that it keeps. It follows the standard's tokeniser but builds
 * only as much of a tree as roles need. It stops once the main content has `enoughText` characters.
 */
export function scanHtml(bytes: Buffer, enoughText: number): ScannedHtml {
  const content = new ContentBuilder();
  const metadata = new MetadataReader();
  const { length } = bytes;
  tag.use(bytes);
  let at = 0;
  while (at >= 0 && at < length && content.mainLength < enoughText && !content.isFull) {
    // White space between blocks adds nothing, and is most of a page's runs of text.
    if (content.isBetweenBlocks) while (at < length - 1 && bytes[at]! <= SPACE) at++;
    const next = bytes[at] === LESS_THAN && at + 1 < length ? bytes[at + 1]! : 0;
    if (isLetter(next)) {
      at = readStartTag(at + 1, content, metadata);
    } else if (next === SLASH && at + 2 < length) {
      at = isLetter(bytes[at + 2]!) ? readEndTag(at + 2, content) : skipDeclaration(bytes, at);
    } else if (next === BANG || next === QUESTION_MARK) {
      at = skipDeclaration(bytes, at);
    } else {
      at = open.top.muted ? findByte(bytes, LESS_THAN, at + 1) : content.addText(bytes, at, open.top);
    }
  }
  open.closeAt(1);
  const text = content.finish();
  const markup = new Markup(bytes, elements.take(), classWords.take());
  const { blocks, links, emphases } = content;
  return { metadata: metadata.finish(), text, blocks, links, emphases, markup, truncated: content.isFull };
}

function readStartTag(nameStart: number, content: ContentBuilder, metadata: MetadataReader): number {
  const end = tag.read(nameStart);
  if (end < 0) return end;
  const { id } = tag;
  const flags = TAG_FLAGS[id]!;
  if (flags & BREAKS_BLOCK) open.closeImpliedBy(id);
  const inSvg = open.depthOf(SVG) > 0;
  // A drawing's shapes are no part of the page's structure, and its title is not the page's.
  if (inSvg && id !== SVG) return end;
  const element = elements.length / ELEMENT_FIELDS;
  elements.push(id);
  elements.push(open.top.element);
  elements.push(nameStart);
  if (!open.top.muted) {
    if (flags & BREAKS_BLOCK) content.endBlock();
    else if (flags & BREAKS_WORD) content.endWord();
    else if (flags & EMPHASIS) content.startEmphasis();
  }
  const contentEnd = flags & RAW_TEXT ? findRawTextEnd(tag.bytes, end, TAG_NAMES[id]!) : end;
  if (flags & DECLARES && !open.top.muted) metadata.readTag(tag, end, contentEnd);
  if (flags & (VOID | RAW_TEXT) || id === HEAD || (id === SVG && tag.selfClosing)) return contentEnd;
  metadata.readMicrodata(tag);
  if (open.top.depth < MAX_DEPTH) openElement(element, flags);
  if (id === A && !open.top.muted) {
    content.endLink();
    if (tag.find(HREF) >= 0) content.startLink(element, open.top.role);
  }
  return end;
}

function openElement(element: number, flags: number): void {
  const { id } = tag;
  const parent = open.top;
  const depth = parent.depth + 1;
  const isBlock = (flags & BREAKS_BLOCK) !== 0;
  open.push({
    tag: id,
    element,
    depth,
    role: elementRole(tag, parent, classWords),
    heading: flags & HEADING ? id + 1 : parent.heading,
    blockElement: isBlock ? element : parent.blockElement,
    blockDepth: isBlock ? depth : parent.blockDepth,
    inContent: parent.inContent || id === MAIN || id === ARTICLE,
    muted: parent.muted || id === SVG || id === TEMPLATE,
    parent,
    sameTagDepth: open.depthOf(id),
  });
}

function readEndTag(nameStart: number, content: ContentBuilder): number {
  const end = tag.read(nameStart);
  const { id } = tag;
  if (end < 0 || id === BODY || id === HTML) return end;
  const flags = TAG_FLAGS[id]!;
  const depth = open.depthClosedBy(id);
  if (depth > 0) open.closeAt(depth);
  if (open.top.muted) return end;
  if (id === A) content.endLink();
  else if (flags & EMPHASIS) content.endEmphasis();
  // A stray `</p>` makes an empty paragraph, and `</br>` a line break.
  else if (flags & BREAKS_BLOCK && (depth > 0 || id === P)) content.endBlock();
  else if (flags & BREAKS_WORD) content.endWord();
  return end;
}
