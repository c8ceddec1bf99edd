/**
 * A sketch is a page's vector in 256 bits: the signs of its projections on random directions (Charikar, 2002). The more
 * bits two sketches share, the smaller the angle between their vectors. A row holds those of many pages, so that all of
 * them can be read through in few rows: 32 MB for a million pages.
 */
import { pairHash } from "../../core/text/hash.js";
import { insertRows } from "../sql/insert-rows.js";
import type { Sql } from "../tables.js";

const BITS = 256;
const BYTES = BITS / 8;
const WORDS = BITS / 32;
/** Pages in a row, each at the place that its id gives. The places without a page hold zeros. */
const BLOCK_PAGES = 512;
const BLOCKS_PER_READ = 64;
const RANDOM_SIGNS = Int8Array.from({ length: BITS }, (_, at) => (pairHash(at + 1, BITS) < 0 ? -1 : 1));

/** Sets pages' sketches, and clears those of the pages without a vector. */
export async function writeSketches(
  db: Sql,
  pages: readonly { id: number; vector: Int8Array | undefined }[],
): Promise<void> {
  if (pages.length === 0) return;
  const numbers = [...new Set(pages.map(({ id }) => Math.floor(id / BLOCK_PAGES)))];
  const blocks = new Map(numbers.map((block) => [block, new Uint8Array(BLOCK_PAGES * BYTES)]));
  const stored = await db.selectFrom("page_sketches").selectAll().where("block", "in", numbers).execute();
  for (const { block, sketches } of stored) blocks.get(block)!.set(sketches);
  for (const { id, vector } of pages) {
    const sketch = vector ? sketchOf(vector) : new Uint8Array(BYTES);
    blocks.get(Math.floor(id / BLOCK_PAGES))!.set(sketch, (id % BLOCK_PAGES) * BYTES);
  }
  await db.deleteFrom("page_sketches").where("block", "in", numbers).execute();
  await insertRows(
    db,
    "page_sketches",
    [...blocks].map(([block, sketches]) => ({ block, sketches })),
  );
}

/** The ids of all pages with a vector, those whose sketches are nearest to a vector's first. */
export async function idsByDistance(db: Sql, vector: Int8Array): Promise<number[]> {
  const wanted = new Int32Array(sketchOf(vector).buffer);
  const atDistance = Array.from({ length: BITS + 1 }, (): number[] => []);
  const blocks = db.selectFrom("page_sketches").selectAll().orderBy("block").limit(BLOCKS_PER_READ);
  let rows = await blocks.execute();
  while (rows.length > 0) {
    for (const { block, sketches } of rows) {
      const words = new Int32Array(new Uint8Array(sketches).buffer);
      for (let place = 0; place < BLOCK_PAGES; place++) {
        const distance = distanceOf(wanted, words, place * WORDS);
        if (distance !== undefined) atDistance[distance]!.push(block * BLOCK_PAGES + place);
      }
    }
    rows = await blocks.where("block", ">", rows.at(-1)!.block).execute();
  }
  return ([] as number[]).concat(...atDistance);
}

/** Random signs and then a Hadamard transform turn the vector as a random rotation would, in a fraction of the time. */
function sketchOf(vector: Int8Array): Uint8Array {
  const values = new Int32Array(BITS);
  for (let at = 0; at < BITS; at++) values[at] = RANDOM_SIGNS[at]! * vector[at]!;
  for (let step = 1; step < BITS; step *= 2) {
    for (let at = 0; at < BITS; at++) {
      if (at & step) continue;
      const other = values[at + step]!;
      values[at + step] = values[at]! - other;
      values[at]! += other;
    }
  }
  const sketch = new Uint8Array(BYTES);
  for (let at = 0; at < BITS; at++) if (values[at]! >= 0) sketch[at >> 3]! |= 1 << (at & 7);
  return sketch;
}

/** How many bits differ; undefined for an empty place. */
function distanceOf(wanted: Int32Array, words: Int32Array, start: number): number | undefined {
  let distance = 0;
  let anyBits = 0;
  for (let at = 0; at < WORDS; at++) {
    anyBits |= words[start + at]!;
    distance += countBits(wanted[at]! ^ words[start + at]!);
  }
  return anyBits === 0 ? undefined : distance;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
