import fc from "fast-check";
import { expect, test } from "vitest";
import { hashText } from "../../../src/core/text/hash.js";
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

test("many hashes at once get what each would alone", () => {
  const keys = Int32Array.from({ length: 2000 }, (_, at) => hashText(`word ${at}`));
  const index = HashIndex.of(new Map([...keys.subarray(500)].map((key, at) => [key, at])), 0.8);
  const found = keys.slice();
  index.getEach(found, 1999);
  expect([...found]).toEqual([...keys.subarray(0, 1999).map((key) => index.get(key)), keys[1999]]);
});
