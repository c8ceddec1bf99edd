/** Arrays that the caller has laid out. They have no length, and their indices are not checked. */
export type Bytes = StaticArray<u8>;
export type Units = StaticArray<u16>;
export type Ints = StaticArray<i32>;
export type Longs = StaticArray<u64>;
export type Floats = StaticArray<f32>;

export function addressOf<Numbers>(array: Numbers): usize {
  return changetype<usize>(array);
}

/** Address 0 belongs to no array. */
const UNUSED: usize = 0;

/**
 * Reads that depend on nothing overlap, and cost a tenth of those that wait for memory one by one. WebAssembly has no
 * prefetch, so a loop reads ahead and passes here what it read, which keeps the compiler from dropping the loop.
 */
export function keepRead(value: i32): void {
  store<i32>(UNUSED, value);
}
