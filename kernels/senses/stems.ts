/** Looks an unknown word up by its longest known beginning, and the rest of it as the next part of a compound. */
import {
  FIRST_ARABIC,
  FIRST_HANGUL,
  FLAG_BITS,
  LAST_ARABIC,
  LONGEST_STEMMED_WORD,
  SHORTEST_ARABIC_STEM,
  SHORTEST_HANGUL_STEM,
  SHORTEST_STEM,
} from "../../src/core/features/word-table/sense-codes";
import { EMPTY_HASH, KIND_BITS, KIND_MASK, LIGATURE, SILENT } from "../../src/core/text/word-codes";
import { entryOfUnit } from "../shared/characters";
import { ABSENT, extendHash } from "../shared/hashes";
import { ends, starts, units } from "../shared/page-words";
import { entryOf, entryOfKey, holds, keyOf, want } from "./entries";
import { addFinding } from "./findings";
import { expandedUnit, folded, prefixHashes } from "./host";

/** An unknown word's beginning matches too many shared keys by chance below this length. */
const SHORTEST_SHARED_STEM = 5;
const SHORTEST_NEXT_PART = 4;

/** Notes the look-ups that `findByStem` will begin with. */
export function wantStems(word: i32, salt: i32): void {
  const length = foldWord(word);
  const shortest = shortestStem(folded[0]);
  let hash = EMPTY_HASH;
  for (let at = 1; at < length; at++) {
    hash = extendHash(hash, folded[at - 1]);
    if (at >= shortest) want(salt, hash);
  }
}

export function findByStem(word: i32, salt: i32): bool {
  return findInFolded(0, foldWord(word), salt, word);
}

/** Returns the length of the folded word, or 0 if it is too long. */
function foldWord(word: i32): i32 {
  let length = 0;
  for (let at = starts[word], end = ends[word]; at < end && length <= LONGEST_STEMMED_WORD; at++) {
    const entry = entryOfUnit(units[at]);
    if ((entry & KIND_MASK) === LIGATURE) {
      for (let letter = 0; expandedUnit(units[at], letter) !== 0; letter++) {
        folded[length++] = <u16>expandedUnit(units[at], letter);
      }
    } else {
      folded[length] = <u16>(entry >> KIND_BITS);
      length += i32((entry & KIND_MASK) !== SILENT);
    }
  }
  return length <= LONGEST_STEMMED_WORD ? length : 0;
}

function findInFolded(start: i32, end: i32, salt: i32, word: i32): bool {
  const shortest = shortestStem(folded[start]);
  for (let at = start, hash = EMPTY_HASH; at < end; at++) {
    hash = extendHash(hash, folded[at]);
    prefixHashes[at + 1] = hash;
  }
  for (let cut = end; cut - start >= shortest; cut--) {
    const hash = prefixHashes[cut];
    const entry = cut - start >= SHORTEST_SHARED_STEM ? entryOf(salt, hash) : entryOfKey(keyOf(salt, hash));
    if (entry === ABSENT) continue;
    const rest = end - cut;
    // German and its kin join a compound's words with a letter such as s.
    const isJoined = rest > SHORTEST_NEXT_PART && holds(salt, hashOf(cut + 1, end)) && !holds(salt, hashOf(cut, end));
    const isCompound = rest >= SHORTEST_NEXT_PART && findInFolded(isJoined ? cut + 1 : cut, end, salt, word);
    const certainty: f32 = isCompound ? 1 : <f32>(cut - start) / <f32>(end - start);
    if (certainty < 0.5) return false;
    addFinding(entry >> FLAG_BITS, certainty, word, 1);
    return true;
  }
  return false;
}

function hashOf(start: i32, end: i32): i32 {
  let hash = EMPTY_HASH;
  for (let at = start; at < end; at++) hash = extendHash(hash, folded[at]);
  return hash;
}

function shortestStem(firstUnit: i32): i32 {
  if (firstUnit >= FIRST_HANGUL) return SHORTEST_HANGUL_STEM;
  return firstUnit >= FIRST_ARABIC && firstUnit <= LAST_ARABIC ? SHORTEST_ARABIC_STEM : SHORTEST_STEM;
}
