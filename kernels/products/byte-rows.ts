/** Sums rows of signed bytes, each times a factor. `src/core/learners/byte-rows.ts` is its other side. */

/**
 * `rows` holds `count` addresses, an even number, and `factors` as many floats. Rows are read in steps of eight, so
 * `sums` has room for `width` rounded up, and what it holds past `width` means nothing.
 */
export function addRows(sums: usize, width: usize, rows: usize, factors: usize, count: usize): i32 {
  // Reads that depend on nothing overlap, so the rows come from memory together instead of one by one.
  let touched = 0;
  for (let at: usize = 0; at < 4 * count; at += 4) {
    const row = load<usize>(rows + at);
    for (let column: usize = 0; column < width; column += 64) touched |= load<u8>(row + column);
  }
  for (let at: usize = 0; at < 4 * count; at += 8) {
    const firstRow = load<usize>(rows + at);
    const secondRow = load<usize>(rows + at, 4);
    const firstFactor = v128.load32_splat(factors + at);
    const secondFactor = v128.load32_splat(factors + at, 4);
    for (let column: usize = 0; column < width; column += 8) {
      const first = v128.load8x8_s(firstRow + column);
      const second = v128.load8x8_s(secondRow + column);
      const low = f32x4.add(lowTimes(first, firstFactor), lowTimes(second, secondFactor));
      const high = f32x4.add(highTimes(first, firstFactor), highTimes(second, secondFactor));
      const sum = sums + 4 * column;
      v128.store(sum, f32x4.add(v128.load(sum), low));
      v128.store(sum, f32x4.add(v128.load(sum, 16), high), 16);
    }
  }
  // Returned so that the compiler keeps those reads.
  return touched;
}

function lowTimes(eight: v128, factor: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(eight)), factor);
}

function highTimes(eight: v128, factor: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(eight)), factor);
}
