import { nameHash } from "./attributes.js";
import { ELEMENT_FIELDS } from "./scan-protocol.js";
import { scanner } from "./scanner.js";
import { TAG_NAMES } from "./tags.js";

/** A page's elements in document order, numbered from 0. Attributes are read from the bytes when asked for. */
export class Markup {
  static readonly NONE: Markup = new Markup(new Uint8Array(0), new Int32Array(0), new Int32Array(0));

  /** The page as UTF-8, as far as the size limit. */
  readonly bytes: Uint8Array;
  /** The name hashes of the words in the `class` and `id` of block-level elements, with repeats. */
  readonly classWords: Int32Array;
  private readonly elements: Int32Array;

  constructor(bytes: Uint8Array, elements: Int32Array, classWords: Int32Array) {
    this.bytes = bytes;
    this.elements = elements;
    this.classWords = classWords;
  }

  get elementCount(): number {
    return this.elements.length / ELEMENT_FIELDS;
  }

  tagId(element: number): number {
    return this.elements[element * ELEMENT_FIELDS]!;
  }

  /** The lower-case name, or `other` for a custom or rare tag. */
  tagName(element: number): string {
    return TAG_NAMES[this.tagId(element)] ?? "other";
  }

  /** An earlier element, or -1. */
  parent(element: number): number {
    return this.elements[element * ELEMENT_FIELDS + 1]!;
  }

  attribute(element: number, name: string): string | undefined {
    const at = element * ELEMENT_FIELDS;
    const tag = this.bytes.subarray(this.elements[at + 2], this.elements[at + 3]);
    return scanner().scanTag(tag).value(nameHash(name));
  }
}
