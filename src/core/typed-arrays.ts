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
