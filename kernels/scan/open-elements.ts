/**
 * The stack of open elements, with the HTML standard's commonest repairs. It knows the depth of each tag's
 * innermost element, so no rule searches the stack and deep nesting stays linear.
 */
import { MAX_DEPTH } from "../../src/core/page/limits";
import { BREAKS_BLOCK, HEADING } from "../../src/core/page/scan-protocol";
import { MAIN_ROLE } from "./host";
import { flagsOf, MOST_TAG_IDS } from "./names";
import { ARTICLE, BUTTON, DD, DL, DT, LI, MAIN, OL, OPTION, P, SVG, TABLE, TD, TEMPLATE, TH, TR, UL } from "./tags";

/** An open element, with what its content inherits. */
@unmanaged
export class OpenElement {
  tag!: i32;
  element!: i32;
  depth!: i32;
  role!: i32;
  heading!: i32;
  /** The innermost block-level element: this one or an ancestor. */
  blockElement!: i32;
  blockDepth!: i32;
  /** The depth of the next element outwards with the same tag. */
  sameTagDepth!: i32;
  /** Inside `<main>` or `<article>`. */
  inContent!: bool;
  /** Inside an element whose text is not shown. */
  muted!: bool;
}

const ENTRY_BYTES = 36;
const STACK = memory.data((MAX_DEPTH + 1) * ENTRY_BYTES);
const DEPTHS = memory.data(4 * MOST_TAG_IDS);

export let top = changetype<OpenElement>(STACK);

/** Leaves only the document open. */
export function closeAll(): void {
  memory.fill(DEPTHS, 0, 4 * MOST_TAG_IDS);
  top = changetype<OpenElement>(STACK);
  top.tag = top.element = top.blockElement = -1;
  top.role = MAIN_ROLE;
}

/** The depth of the innermost open element with this tag, or 0. */
export function depthOf(tag: i32): i32 {
  return load<i32>(tag << 2, DEPTHS);
}

export function open(tag: i32, element: i32, role: i32, isMuted: bool): void {
  const parent = top;
  const child = changetype<OpenElement>(changetype<usize>(parent) + ENTRY_BYTES);
  const flags = flagsOf(tag);
  const depth = parent.depth + 1;
  child.tag = tag;
  child.element = element;
  child.depth = depth;
  child.role = role;
  // The heading tags have the first ids.
  child.heading = flags & HEADING ? tag + 1 : parent.heading;
  child.blockElement = flags & BREAKS_BLOCK ? element : parent.blockElement;
  child.blockDepth = flags & BREAKS_BLOCK ? depth : parent.blockDepth;
  child.sameTagDepth = depthOf(tag);
  child.inContent = parent.inContent || tag === MAIN || tag === ARTICLE;
  child.muted = parent.muted || isMuted;
  store<i32>(tag << 2, depth, DEPTHS);
  top = child;
}

/** Closes the element at this depth, which is at least 1, and all inside it. */
export function closeAt(depth: i32): void {
  while (top.depth >= depth) {
    store<i32>(top.tag << 2, top.sameTagDepth, DEPTHS);
    top = changetype<OpenElement>(changetype<usize>(top) - ENTRY_BYTES);
  }
}

/** Closes what a block-level start tag ends without saying so. */
export function closeImpliedBy(tag: i32): void {
  closeWithin(depthOf(SVG), 0);
  if (tag === LI) closeWithin(depthOf(LI), max(depthOf(UL), depthOf(OL)));
  else if (tag === DD || tag === DT) closeWithin(max(depthOf(DD), depthOf(DT)), depthOf(DL));
  else if (tag === TD || tag === TH) closeWithin(max(depthOf(TD), depthOf(TH)), 0);
  else if (tag === TR || tag === OPTION) closeWithin(depthOf(tag), 0);
  else if (flagsOf(tag) & HEADING && top.heading === top.tag + 1 && top.heading > 0) closeAt(top.depth);
  if (tag !== OPTION) closeWithin(depthOf(P), depthOf(BUTTON));
}

/** The depth of the element that this end tag closes, or 0 where a browser ignores the tag. */
export function depthClosedBy(tag: i32): i32 {
  const flags = flagsOf(tag);
  // Any heading's end tag closes the open heading.
  const depth = depthOf(flags & HEADING && top.heading > 0 ? top.heading - 1 : tag);
  if (tag === TEMPLATE) return depth;
  if (depth < depthOf(TEMPLATE) || depth < depthOf(TABLE)) return 0;
  const closesInnerBlocks = (flags & BREAKS_BLOCK) !== 0 || tag === BUTTON;
  return closesInnerBlocks || depth > top.blockDepth ? depth : 0;
}

function closeWithin(depth: i32, boundary: i32): void {
  if (depth > boundary && depth > depthOf(TABLE) && depth > depthOf(TEMPLATE)) closeAt(depth);
}
