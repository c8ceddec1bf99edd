export type NumberArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/**
 * What a model file can hold: JSON, with typed arrays anywhere in it. Outside text is never an object's key,
 * so that `__proto__` is a word like any other. Declare stored shapes with `type`: an interface is not assignable.
 */
export type Storable =
  | null
  | boolean
  | number
  | string
  | NumberArray
  | readonly Storable[]
  | { readonly [key: string]: Storable | undefined };

/** The array itself if it holds `length` numbers, else a copy with room to spare. */
export function enlarged<Numbers extends NumberArray>(array: Numbers, length: number): Numbers {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Numbers)(2 * length);
  larger.set(array);
  return larger;
}

const FIRST_SLAB = 1024;
const LARGEST_SLAB = 1 << 18;

/** Keeps copies of many short arrays in a few long ones, since an array with memory of its own is slow to make. */
export class ArrayKeeper<Numbers extends Int32Array | Float32Array> {
  private slab: Numbers;
  private used = 0;

  constructor(private readonly type: new (length: number) => Numbers) {
    this.slab = new type(FIRST_SLAB);
  }

  /** A copy of the first `length` numbers. */
  keep(array: Numbers, length: number = array.length): Numbers {
    if (this.used + length > this.slab.length) {
      this.slab = new this.type(Math.max(length, Math.min(LARGEST_SLAB, 2 * this.slab.length)));
      this.used = 0;
    }
    const { slab, used } = this;
    for (let at = 0; at < length; at++) slab[used + at] = array[at]!;
    this.used += length;
    return slab.subarray(used, this.used) as Numbers;
  }
}
