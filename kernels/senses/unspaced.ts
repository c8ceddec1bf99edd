/** Cuts a run of Chinese or Japanese characters, given as its first and last pair, into the longest known words. */
import { FLAG_BITS } from "../../src/core/features/word-table/sense-codes";
import { EMPTY_HASH, KIND_BITS } from "../../src/core/text/word-codes";
import { entryOfUnit } from "../shared/characters";
import { ABSENT, extendHash } from "../shared/hashes";
import { ends, hashes, starts, units } from "../shared/page-words";
import { entryOf, fetchWanted, want } from "./entries";
import { addFinding } from "./findings";

const LONGEST_WORD = 8;
/** A lone Chinese character has many more meanings than a word of two. */
const LONE_CHARACTER_CERTAINTY: f32 = 0.4;

/** Returns how many of the pairs the known words cover. */
export function findInRun(first: i32, last: i32, salt: i32): i32 {
  const start = starts[first];
  const end = ends[last];
  // Nearly all words have one or two characters.
  for (let pair = first; pair <= last; pair++) {
    want(salt, extendHash(EMPTY_HASH, foldedUnit(starts[pair])));
    want(salt, hashes[pair]);
  }
  fetchWanted();
  let known = 0;
  for (let at = start; at < end; ) {
    let hash = EMPTY_HASH;
    let entry = ABSENT;
    let length = 1;
    for (let next = at; next < min(end, at + LONGEST_WORD); next++) {
      hash = extendHash(hash, foldedUnit(next));
      const longer = entryOf(salt, hash);
      if (longer === ABSENT) continue;
      entry = longer;
      length = next - at + 1;
    }
    if (entry !== ABSENT) {
      known += length;
      const certainty: f32 = length > 1 ? 1 : LONE_CHARACTER_CERTAINTY;
      addFinding(entry >> FLAG_BITS, certainty, min(last, first + at - start), max(1, length - 1));
    }
    at += length;
  }
  return min(known, last - first + 1);
}

function foldedUnit(at: i32): i32 {
  return entryOfUnit(units[at]) >> KIND_BITS;
}
