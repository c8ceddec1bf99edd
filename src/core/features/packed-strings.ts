import { asBuffer } from "../typed-arrays.js";

/** A long list of strings in two arrays, so that loading a model need not parse it. */
export type PackedStrings = {
  readonly utf8: Uint8Array;
  readonly ends: Uint32Array;
};

export function packStrings(strings: readonly string[]): PackedStrings {
  const packer = new StringPacker();
  for (const string of strings) packer.add(string);
  return packer.packed();
}

export function stringAt({ utf8, ends }: PackedStrings, index: number): string {
  const start = index === 0 ? 0 : ends[index - 1]!;
  return asBuffer(utf8).toString("utf8", start, ends[index]);
}

/** Copies what it is given: a kept substring would keep its whole page in memory. */
export class StringPacker {
  private utf8 = Buffer.alloc(1024);
  private length = 0;
  private readonly ends: number[] = [];

  /** Returns the string's index. */
  add(string: string): number {
    const mostNeeded = this.length + 3 * string.length;
    if (mostNeeded > this.utf8.length) this.utf8 = Buffer.concat([this.utf8], 2 * mostNeeded);
    this.length += this.utf8.write(string, this.length);
    return this.ends.push(this.length) - 1;
  }

  at(index: number): string {
    return this.utf8.toString("utf8", index === 0 ? 0 : this.ends[index - 1]!, this.ends[index]);
  }

  packed(): PackedStrings {
    return { utf8: new Uint8Array(this.utf8.subarray(0, this.length)), ends: Uint32Array.from(this.ends) };
  }
}
