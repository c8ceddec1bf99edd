import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteRows } from "../../../src/core/learners/byte-rows.js";
import { Random } from "../../../src/core/learners/random.js";

test("byte rows of any width and number sum as plain arithmetic does", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: 0, max: 400 }),
      fc.integer(),
      (width, count, seed) => {
        const random = new Random(seed);
        const table = Int8Array.from({ length: 400 * width }, () => random.below(256));
        const scales = Float32Array.from({ length: 400 }, () => 1 + random.below(2));
        const indices = Int32Array.from({ length: count }, (_, at) => 400 - count + at);
        const values = Float32Array.from(indices, () => random.below(9) - 4);
        const sumOf = (column: number) =>
          indices.reduce((sum, row, at) => sum + values[at]! * scales[row]! * table[row * width + column]!, 0);
        const rows = new ByteRows(table, width, scales);
        rows.times({ indices, values });
        expect(rows.times({ indices, values })).toEqual(
          Float32Array.from({ length: width }, (_, column) => sumOf(column)),
        );
      },
    ),
  );
});

test("a feature past the table is refused, not read from other memory", () => {
  const vector = { indices: Int32Array.of(3), values: Float32Array.of(1) };
  expect(() => new ByteRows(new Int8Array(6), 2).times(vector)).toThrow("no weights");
});

test("half a byte holds an odd number from -15 to 15, the low half first", () => {
  const rows = new ByteRows(Uint8Array.of(0xf0, 0x87, 0x00, 0xff), 4, Float32Array.of(1, 2));
  expect([...rows.times({ indices: Int32Array.of(0), values: Float32Array.of(1) })]).toEqual([-15, 15, -1, 1]);
  expect(rows.dot(1, [1, 0, 0, 3])).toBe(2 * (-15 + 45));
});

test("rows of half bytes of any width sum as their dot products say", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 50 }),
      fc.integer({ min: 0, max: 300 }),
      fc.integer(),
      (bytes, count, seed) => {
        const random = new Random(seed);
        const table = Uint8Array.from({ length: 300 * bytes }, () => random.below(256));
        const rows = new ByteRows(table, 2 * bytes);
        const indices = Int32Array.from({ length: count }, () => random.below(300));
        const values = Float32Array.from(indices, () => random.below(9) - 4);
        const only = (column) => Array.from({ length: 2 * bytes }, (_, at) => Number(at === column));
        const sumOf = (weights) => indices.reduce((sum, row, at) => sum + values[at] * rows.dot(row, weights), 0);
        expect(rows.times({ indices, values })).toEqual(
          Float32Array.from({ length: 2 * bytes }, (_, column) => sumOf(only(column))),
        );
      },
    ),
    { numRuns: 30 },
  );
});
