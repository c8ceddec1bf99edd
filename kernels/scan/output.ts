import { MAX_PIECES } from "../../src/core/page/limits";
import { BLOCK_FIELDS, ELEMENT_FIELDS, LINK_FIELDS, PAGE_AT } from "../../src/core/page/scan-protocol";
import { PADDING } from "./bytes";

/** A list of integers that has room for the most that a page can give. */
@unmanaged
export class List {
  start!: usize;
  end!: usize;

  push(value: i32): void {
    store<i32>(this.end, value);
    this.end += 4;
  }

  get length(): i32 {
    return <i32>((this.end - this.start) >> 2);
  }
}

/** UTF-16 units, which `text.ts` writes. */
export const text = changetype<List>(memory.data(8));
export const elements = changetype<List>(memory.data(8));
export const classWords = changetype<List>(memory.data(8));
export const blocks = changetype<List>(memory.data(8));
export const links = changetype<List>(memory.data(8));
export const emphases = changetype<List>(memory.data(8));

/** Makes room for a page of this many bytes. Memory that no page fills is never touched, and so costs nothing. */
export function reserve(capacity: i32): bool {
  const bytes = <usize>capacity + PADDING;
  // The last tag and the page's end may each close a block and a link.
  const pieces = <usize>MAX_PIECES + 4;
  let free = place(text, <usize>PAGE_AT + bytes, 2 * bytes);
  // A tag has at least three bytes, a class word with what parts it from the next two, and an emphasis four.
  free = place(elements, free, 4 * ELEMENT_FIELDS * (bytes / 3));
  free = place(classWords, free, 4 * (bytes / 2));
  free = place(emphases, free, 8 * (bytes / 4));
  free = place(blocks, free, 4 * BLOCK_FIELDS * pieces);
  free = place(links, free, 4 * LINK_FIELDS * pieces);
  return __heap_base <= <usize>PAGE_AT && memory.grow(max(0, <i32>(free >> 16) + 1 - memory.size())) >= 0;
}

export function clearOutput(): void {
  elements.end = elements.start;
  classWords.end = classWords.start;
  blocks.end = blocks.start;
  links.end = links.start;
  emphases.end = emphases.start;
}

function place(list: List, at: usize, bytes: usize): usize {
  list.start = (at + 15) & ~15;
  return list.start + bytes;
}
