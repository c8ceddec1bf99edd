/** Sums rows of small numbers, each times a factor. `src/core/learners/byte-rows.ts` is its other side. */
import { addressOf, keepRead } from "../shared/arrays";
import { blockBits, copyBlock, indices, isCopied, rowBytes, scales, scalesLength, sums, table, values } from "./host";

const CACHE_LINE = 64;
/** A value is masked where it lies in the top bits of a lane, and so comes out this much too large. */
const BYTE_SHIFT: f32 = 0x1000000;

/** Turns the indices into addresses and the values into factors, and fetches the rows. False if there is no such row. */
export function prepare(count: i32): bool {
  for (let at = 0; at < count; at++) {
    if (<u32>indices[at] >= <u32>scalesLength) return false;
    if (!isCopied[indices[at] >> blockBits]) copyBlock(indices[at] >> blockBits);
  }
  for (let at = 0; at < count; at++) {
    values[at] *= scales[indices[at]];
    indices[at] = <i32>addressOf(table) + indices[at] * rowBytes;
  }
  let read = 0;
  for (let column = 0; column < rowBytes + CACHE_LINE - 1; column += CACHE_LINE) {
    const offset = min(column, rowBytes - 1);
    for (let at = 0; at < count; at++) read |= load<u8>(indices[at] + offset);
  }
  keepRead(read);
  return true;
}

/** Sixteen columns at a time stay in registers while all the rows go by. */
export function addBytes(count: i32): void {
  const top = i32x4.splat(0xff000000);
  for (let column = 0; column < rowBytes; column += 16) {
    let first = f32x4.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let at = 0; at < count; at++) {
      const bytes = v128.load(indices[at] + column);
      const factor = f32x4.splat(values[at]);
      first = addProduct(first, i32x4.shl(bytes, 24), factor);
      second = addProduct(second, v128.and(i32x4.shl(bytes, 16), top), factor);
      third = addProduct(third, v128.and(i32x4.shl(bytes, 8), top), factor);
      fourth = addProduct(fourth, v128.and(bytes, top), factor);
    }
    const scale = f32x4.splat(1 / BYTE_SHIFT);
    addLanes(f32x4.mul(first, scale), column, 4);
    addLanes(f32x4.mul(second, scale), column + 1, 4);
    addLanes(f32x4.mul(third, scale), column + 2, 4);
    addLanes(f32x4.mul(fourth, scale), column + 3, 4);
  }
}

/** A half of a byte stands for twice its value less 15. */
export function addHalfBytes(count: i32): void {
  let total: f32 = 0;
  for (let at = 0; at < count; at++) total += values[at];
  const offset = f32x4.splat(15 * total);
  const mask = i32x4.splat(15);
  for (let column = 0; column < 2 * rowBytes; column += 32) {
    // The low half of each lane, then the high one.
    for (let half = 0; half < 8; half += 4) {
      let first = f32x4.splat(0);
      let second = first;
      let third = first;
      let fourth = first;
      for (let at = 0; at < count; at++) {
        const halves = v128.load(indices[at] + ((column + half) >> 1));
        const factor = f32x4.splat(values[at]);
        first = addProduct(first, v128.and(halves, mask), factor);
        second = addProduct(second, v128.and(i32x4.shr_u(halves, 4), mask), factor);
        third = addProduct(third, v128.and(i32x4.shr_u(halves, 8), mask), factor);
        fourth = addProduct(fourth, v128.and(i32x4.shr_u(halves, 12), mask), factor);
      }
      addLanes(f32x4.sub(f32x4.add(first, first), offset), column + half, 8);
      addLanes(f32x4.sub(f32x4.add(second, second), offset), column + half + 1, 8);
      addLanes(f32x4.sub(f32x4.add(third, third), offset), column + half + 2, 8);
      addLanes(f32x4.sub(f32x4.add(fourth, fourth), offset), column + half + 3, 8);
    }
  }
}

function addProduct(sum: v128, integers: v128, factor: v128): v128 {
  return f32x4.add(sum, f32x4.mul(f32x4.convert_i32x4_s(integers), factor));
}

function addLanes(lanes: v128, column: i32, step: i32): void {
  sums[column] += f32x4.extract_lane(lanes, 0);
  sums[column + step] += f32x4.extract_lane(lanes, 1);
  sums[column + 2 * step] += f32x4.extract_lane(lanes, 2);
  sums[column + 3 * step] += f32x4.extract_lane(lanes, 3);
}
