import { DecodingMode, EntityDecoder, htmlDecodeTree } from "entities/decode";
import { type KernelConstant, loadKernel } from "../load-kernel.js";
import { asciiText, fastView, utf16Text } from "../platform.js";
import { Attributes, nameHash } from "./attributes.js";
import { MAX_ATTRIBUTES } from "./limits.js";
import { type Metadata, MetadataReader } from "./metadata-reader.js";
import { ARIA_ROLES, BLOCK_ROLES, CLASS_ROLES, TAG_ROLES } from "./role-names.js";
import { ATTRIBUTE_FIELDS, NO_ROLE, PAGE_AT } from "./scan-protocol.js";
import { TAG_FLAGS, TAG_NAMES } from "./tags.js";

type ListName = "elements" | "classWords" | "blocks" | "links" | "emphases";

interface ScanKernel extends Record<ListName | "text" | "ATTRIBUTES", KernelConstant> {
  defineTag(hash: number, id: number, flags: number, role: number): void;
  defineClassWord(hash: number, role: number): void;
  defineAriaRole(hash: number, role: number): void;
  reserve(capacity: number): number;
  scan(byteCount: number, enoughText: number): number;
  scanRest(): number;
  scanTag(byteCount: number): void;
  addCodePoint(codePoint: number): void;
}

export interface Scan {
  metadata: Metadata;
  text: string;
  isFull: boolean;
}

const USUAL_CAPACITY = 1 << 20;

/** Drives the scanner in `kernels/scan`. All that it returns, strings and metadata apart, is valid until its next use. */
class Scanner {
  private readonly kernel = loadKernel<ScanKernel>("scan", {
    tags: Object.fromEntries(TAG_NAMES.map((name, id) => [name.toUpperCase(), id])),
    host: {
      ...Object.fromEntries(BLOCK_ROLES.map((role, index) => [`${role.toUpperCase()}_ROLE`, index])),
      KNOWN_TAG_COUNT: TAG_NAMES.length,
      readDeclaration: (tag: number, start: number, end: number): void =>
        this.metadata.readTag(TAG_NAMES[tag]!, this.attributes, start, end),
      readMicrodata: (): void => this.metadata.readMicrodata(this.attributes),
      decodeEntity: (start: number, end: number): number => this.decodeEntity(start, end),
    },
  });
  private readonly entities = new EntityDecoder(htmlDecodeTree, (codePoint) => this.kernel.addCodePoint(codePoint));
  private metadata = new MetadataReader();
  private memory!: Uint8Array;
  private fields!: DataView;
  /** Over the kernel's copy of the page. */
  private attributes!: Attributes;

  constructor() {
    const { kernel } = this;
    for (const [id, name] of TAG_NAMES.entries()) {
      kernel.defineTag(nameHash(name), id, TAG_FLAGS[id]!, TAG_ROLES.get(name) ?? NO_ROLE);
    }
    for (const [name, role] of CLASS_ROLES) kernel.defineClassWord(nameHash(name), role);
    for (const [name, role] of ARIA_ROLES) kernel.defineAriaRole(nameHash(name), role);
    this.reserve(USUAL_CAPACITY);
  }

  scan(bytes: Uint8Array, enoughText: number): Scan {
    this.put(bytes);
    this.metadata = new MetadataReader();
    return this.scanned(this.kernel.scan(bytes.length, Math.min(enoughText, bytes.length + 1)) !== 0);
  }

  /** Takes the latest scan on to the end of the page. Only `list` may have been called since. */
  scanRest(): Scan {
    return this.scanned(this.kernel.scanRest() !== 0);
  }

  private scanned(isFull: boolean): Scan {
    return {
      metadata: this.metadata.finish(),
      text: utf16Text(this.memory, ...this.boundsOf("text")),
      isFull,
    };
  }

  /** The fields of one of the latest scan's lists. */
  list(name: ListName): Int32Array {
    const [start, end] = this.boundsOf(name);
    return new Int32Array(this.memory.buffer, start, (end - start) / 4);
  }

  /** `bytes` hold one start tag, from its name on. */
  scanTag(bytes: Uint8Array): Attributes {
    this.put(bytes);
    this.kernel.scanTag(bytes.length);
    return this.attributes;
  }

  private put(bytes: Uint8Array): void {
    if (bytes.length > this.attributes.bytes.length) this.reserve(2 ** Math.ceil(Math.log2(bytes.length)));
    this.attributes.bytes.set(bytes);
  }

  private reserve(capacity: number): void {
    const { kernel } = this;
    if (!kernel.reserve(capacity)) throw new RangeError(`There is no memory for a page of ${capacity} bytes.`);
    this.memory = fastView(new Uint8Array(kernel.memory.buffer));
    this.fields = new DataView(kernel.memory.buffer);
    const table = new Int32Array(kernel.memory.buffer, kernel.ATTRIBUTES.value, 1 + MAX_ATTRIBUTES * ATTRIBUTE_FIELDS);
    this.attributes = new Attributes(table, this.memory.subarray(PAGE_AT, PAGE_AT + capacity));
  }

  private boundsOf(name: ListName | "text"): [start: number, end: number] {
    const at = this.kernel[name].value;
    return [this.fields.getUint32(at, true), this.fields.getUint32(at + 4, true)];
  }

  private decodeEntity(start: number, end: number): number {
    this.entities.startEntity(DecodingMode.Legacy);
    const used = this.entities.write(asciiText(this.attributes.bytes, start, end), 0);
    return used < 0 ? this.entities.end() : used;
  }
}

let own: Scanner | undefined;

/** This thread's scanner. It keeps the memory that its largest page took. */
export function scanner(): Scanner {
  own ??= new Scanner();
  return own;
}
