import { BREAKS_BLOCK, HEADING, TAG_FLAGS, TAG_ID_COUNT, tagId } from "./tags.js";

const P = tagId("p");
const LI = tagId("li");
const UL = tagId("ul");
const OL = tagId("ol");
const DD = tagId("dd");
const DT = tagId("dt");
const DL = tagId("dl");
const TD = tagId("td");
const TH = tagId("th");
const TR = tagId("tr");
const TABLE = tagId("table");
const OPTION = tagId("option");
const BUTTON = tagId("button");
const SVG = tagId("svg");
const TEMPLATE = tagId("template");

/** An open element, with what its content inherits. */
export interface OpenElement {
  readonly tag: number;
  readonly element: number;
  readonly depth: number;
  readonly role: number;
  readonly heading: number;
  /** The innermost block-level element: this one or an ancestor. */
  readonly blockElement: number;
  readonly blockDepth: number;
  /** Inside `<main>` or `<article>`. */
  readonly inContent: boolean;
  /** Inside an element whose text is not shown. */
  readonly muted: boolean;
  readonly parent: OpenElement | undefined;
  /** The depth of the next element outwards with the same tag. */
  readonly sameTagDepth: number;
}

export const DOCUMENT: OpenElement = {
  tag: -1,
  element: -1,
  depth: 0,
  role: 0,
  heading: 0,
  blockElement: -1,
  blockDepth: 0,
  inContent: false,
  muted: false,
  parent: undefined,
  sameTagDepth: 0,
};

/**
 * The stack of open elements, with the HTML standard's commonest repairs. It knows the depth of each tag's
 * innermost element, so no rule searches the stack and deep nesting stays linear.
 */
export class OpenElements {
  top: OpenElement = DOCUMENT;
  private readonly depths = new Int32Array(TAG_ID_COUNT);

  /** The depth of the innermost open element with this tag, or 0. */
  depthOf(tag: number): number {
    return this.depths[tag]!;
  }

  push(open: OpenElement): void {
    this.depths[open.tag] = open.depth;
    this.top = open;
  }

  /** Closes the element at this depth and all inside it. */
  closeAt(depth: number): void {
    while (this.top.depth >= depth && this.top.parent) {
      this.depths[this.top.tag] = this.top.sameTagDepth;
      this.top = this.top.parent;
    }
  }

  /** Closes what a block-level start tag ends without saying so. */
  closeImpliedBy(tag: number): void {
    const { depths } = this;
    this.closeWithin(depths[SVG]!, 0);
    if (tag === LI) this.closeWithin(depths[LI]!, Math.max(depths[UL]!, depths[OL]!));
    else if (tag === DD || tag === DT) this.closeWithin(Math.max(depths[DD]!, depths[DT]!), depths[DL]!);
    else if (tag === TD || tag === TH) this.closeWithin(Math.max(depths[TD]!, depths[TH]!), 0);
    else if (tag === TR || tag === OPTION) this.closeWithin(depths[tag]!, 0);
    else if (TAG_FLAGS[tag]! & HEADING && this.top.heading === this.top.tag + 1 && this.top.heading > 0)
      this.closeAt(this.top.depth);
    if (depths[P] !== 0 && tag !== OPTION) this.closeWithin(depths[P]!, depths[BUTTON]!);
  }

  /** The depth of the element that this end tag closes, or 0 where a browser ignores the tag. */
  depthClosedBy(tag: number): number {
    const { depths, top } = this;
    const flags = TAG_FLAGS[tag]!;
    // Any heading's end tag closes the open heading; the heading tags have the first ids.
    const depth = depths[flags & HEADING && top.heading > 0 ? top.heading - 1 : tag]!;
    if (tag === TEMPLATE) return depth;
    if (depth < depths[TEMPLATE]! || depth < depths[TABLE]!) return 0;
    const closesInnerBlocks = flags & BREAKS_BLOCK || tag === BUTTON;
    return closesInnerBlocks || depth > top.blockDepth ? depth : 0;
  }

  private closeWithin(depth: number, boundary: number): void {
    if (depth > boundary && depth > this.depths[TABLE]! && depth > this.depths[TEMPLATE]!) this.closeAt(depth);
  }
}
