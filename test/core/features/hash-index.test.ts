import fc from "fast-check";
import { expect, test } from "vitest";
import { hashText } from "../../../src/core/text/hash.js";
import { HashFilter } from "../../../src/core/text/hash-filter.js";
import { ABSENT, HashIndex } from "../../../src/core/text/hash-index.js";

test("a growing hash index answers as a Map does", () => {
  const value = fc.integer().filter((number) => number !== ABSENT);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer(), value), { size: "large" }), fc.integer(), (entries, other) => {
      const index = new HashIndex();
      for (const [hash, number] of entries) index.set(hash, number);
      const map = new Map(entries);
      expect(index.size).toBe(map.size);
      expect([...map.keys(), other].map((hash) => index.get(hash))).toEqual([
        ...map.values(),
        map.get(other) ?? ABSENT,
      ]);
    }),
  );
});

test("a stored index with no free slot still says no", () => {
  expect(new HashIndex(new Int32Array(8).fill(7)).get(1)).toBe(ABSENT);
});

test("a filter passes every key of its table, and few others", () => {
  const keys = Array.from({ length: 20_000 }, (_, at) => hashText(`word ${at}`));
  const filter = new HashFilter(HashIndex.of(new Map(keys.map((key) => [key, 1])), 0.8));
  expect(keys.filter((key) => !filter.mayHold(key))).toEqual([]);
  expect(keys.filter((_, at) => filter.mayHold(hashText(`other ${at}`))).length).toBeLessThan(keys.length / 12);
});
