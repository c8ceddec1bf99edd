import { utf8Text } from "../platform.js";
import { enlarged } from "../typed-arrays.js";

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
  return utf8Text(utf8, start, ends[index]);
}

const encoder = new TextEncoder();

/** Copies what it is given: a kept substring would keep its whole page in memory. */
export class StringPacker {
  private utf8: Uint8Array = new Uint8Array(1024);
  private length = 0;
  private readonly ends: number[] = [];

  /** Returns the string's index. */
  add(string: string): number {
    this.utf8 = enlarged(this.utf8, this.length + 3 * string.length);
    this.length += encoder.encodeInto(string, this.utf8.subarray(this.length)).written;
    return this.ends.push(this.length) - 1;
  }

  at(index: number): string {
    return utf8Text(this.utf8, index === 0 ? 0 : this.ends[index - 1]!, this.ends[index]);
  }

  /** The strings at these indices, none of which comes twice. */
  pick(indices: Int32Array): PackedStrings {
    const utf8 = new Uint8Array(this.length);
    const ends = new Uint32Array(indices.length);
    let length = 0;
    indices.forEach((index, place) => {
      for (let at = this.ends[index - 1] ?? 0; at < this.ends[index]!; at++) utf8[length++] = this.utf8[at]!;
      ends[place] = length;
    });
    return { utf8: utf8.slice(0, length), ends };
  }

  packed(): PackedStrings {
    return { utf8: this.utf8.slice(0, this.length), ends: Uint32Array.from(this.ends) };
  }
}
