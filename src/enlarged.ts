import type { NumberArray } from "./storable.js";

/** The array itself if it holds `length` numbers, else a copy with room to spare. */
export function enlarged<Numbers extends NumberArray>(array: Numbers, length: number): Numbers {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Numbers)(2 * length);
  larger.set(array);
  return larger;
}
