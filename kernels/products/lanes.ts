/** A table with sixteen floats, one cache line, for each feature. `src/core/learners/lane-table.ts` is its other side. */

/** Writes the sixteen dot products with a sparse vector to `lanes`. */
export function multiplyLanes(table: usize, indices: usize, values: usize, count: usize, lanes: usize): void {
  let first = f32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let at: usize = 0; at < 4 * count; at += 4) {
    const row = table + (load<usize>(indices + at) << 6);
    const value = v128.load32_splat(values + at);
    first = f32x4.add(first, f32x4.mul(value, v128.load(row)));
    second = f32x4.add(second, f32x4.mul(value, v128.load(row, 16)));
    third = f32x4.add(third, f32x4.mul(value, v128.load(row, 32)));
    fourth = f32x4.add(fourth, f32x4.mul(value, v128.load(row, 48)));
  }
  v128.store(lanes, first);
  v128.store(lanes, second, 16);
  v128.store(lanes, third, 32);
  v128.store(lanes, fourth, 48);
}

/** Adds a sparse vector to each lane, times that lane's factor in `lanes`. */
export function addToLanes(table: usize, indices: usize, values: usize, count: usize, lanes: usize): void {
  const first = v128.load(lanes);
  const second = v128.load(lanes, 16);
  const third = v128.load(lanes, 32);
  const fourth = v128.load(lanes, 48);
  for (let at: usize = 0; at < 4 * count; at += 4) {
    const row = table + (load<usize>(indices + at) << 6);
    const value = v128.load32_splat(values + at);
    v128.store(row, f32x4.add(v128.load(row), f32x4.mul(value, first)));
    v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(value, second)), 16);
    v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(value, third)), 32);
    v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(value, fourth)), 48);
  }
}
