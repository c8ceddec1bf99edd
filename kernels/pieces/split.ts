/** Cuts words into the longest known pieces. */
import {
  INNER_HASH,
  LONGEST_INNER_PIECE,
  LONGEST_OPENING_PIECE,
  LONGEST_WORD,
  SKIPPED_UNIT,
  UNLIKE_FOLDED,
} from "../../src/core/features/word-table/piece-codes";
import { CHARACTER_PAIR, EMPTY_HASH, NUMBER } from "../../src/core/text/word-codes";
import { addressOf } from "../shared/arrays";
import { extendHash } from "../shared/hashes";
import { mayHold } from "../shared/key-filter";
import { ends, forms, hashes, lastOfRun, starts, units } from "../shared/page-words";
import { fetchPieces, pieceOf } from "./find-piece";
import {
  leftEnds,
  leftLastWords,
  leftStarts,
  leftWords,
  likelyHashes,
  likelySizes,
  owners,
  pieces,
  pieceUnit,
  prefixHashes,
  sizes,
  spellings,
  spelt,
} from "./host";

export let pieceCount = 0;

export function split(wordCount: i32): void {
  fetchPieces(hashes, wordCount);
  pieceCount = 0;
  let left = 0;
  let speltEnd = 0;
  for (let word = 0; word < wordCount; word++) {
    if (forms[word] === NUMBER) continue;
    // The overlapping pairs of an unspaced script are read as the one run that they spell.
    const last = forms[word] === CHARACTER_PAIR ? lastOfRun(word, wordCount) : word;
    const whole = forms[word] === CHARACTER_PAIR ? -1 : pieceOf(hashes[word]);
    if (whole >= 0 && isSpeltAsFolded(starts[word], ends[word])) {
      addPiece(whole, word, 1);
      continue;
    }
    leftStarts[left] = speltEnd;
    speltEnd = spell(starts[word], ends[last], speltEnd);
    leftEnds[left] = speltEnd;
    leftWords[left] = word;
    leftLastWords[left++] = last;
    word = last;
  }
  for (let isFirst = true; left > 0; isFirst = false) left = cutEach(left, isFirst);
}

/** Takes one piece off every remainder, so that the words wait for memory together. Returns how many are left. */
function cutEach(left: i32, isFirst: bool): i32 {
  for (let at = 0; at < left; at++) findLikely(at, isFirst, LONGEST_WORD);
  fetchPieces(likelyHashes, left);
  let kept = 0;
  for (let at = 0; at < left; at++) {
    let piece = pieceOf(likelyHashes[at]);
    while (piece < 0 && likelySizes[at] > 1) {
      findLikely(at, isFirst, likelySizes[at] - 1);
      piece = pieceOf(likelyHashes[at]);
    }
    const size = likelySizes[at];
    addPiece(piece, leftWords[at], size);
    leftStarts[kept] = leftStarts[at] + size;
    leftEnds[kept] = leftEnds[at];
    leftWords[kept] = min(leftWords[at] + size, leftLastWords[at]);
    leftLastWords[kept] = leftLastWords[at];
    kept += i32(leftStarts[kept] < leftEnds[kept]);
  }
  return kept;
}

/** Notes the longest beginning of a remainder that passes the filter, or else its first unit. */
function findLikely(at: i32, isFirst: bool, mostUnits: i32): void {
  const start = leftStarts[at];
  const opens = isFirst && forms[leftWords[at]] !== CHARACTER_PAIR;
  const longest = min(min(leftEnds[at] - start, mostUnits), opens ? LONGEST_OPENING_PIECE : LONGEST_INNER_PIECE);
  let hash = opens ? EMPTY_HASH : INNER_HASH;
  let passed = 1;
  for (let length = 0; length < longest; length++) {
    hash = extendHash(hash, spelt[start + length]);
    prefixHashes[length] = hash;
    passed |= i32(mayHold(hash)) << length;
  }
  likelySizes[at] = 32 - clz(passed);
  likelyHashes[at] = prefixHashes[31 - clz(passed)];
}

/** Steps over -1. */
function addPiece(piece: i32, owner: i32, size: i32): void {
  pieces[pieceCount] = piece;
  owners[pieceCount] = owner;
  sizes[pieceCount] = size;
  pieceCount += i32(piece >= 0);
}

/** If so, the word's own hash is that of its piece. */
function isSpeltAsFolded(start: i32, end: i32): bool {
  const at = addressOf(units) + 2 * start;
  const highest = i16x8.splat(0x7f);
  const others = i8x16.narrow_i16x8_s(i16x8.gt_u(v128.load(at), highest), i16x8.gt_u(v128.load(at, 16), highest));
  const ascii = ctz(i8x16.bitmask(others) | 0x10000);
  let flags = 0;
  for (let next = start + ascii; next < end; next++) flags |= spellingOf(units[next]);
  return (flags & UNLIKE_FOLDED) === 0 && end - start <= LONGEST_OPENING_PIECE;
}

/** Adds a range of the text to `spelt`, and returns where it ends there. */
function spell(start: i32, end: i32, speltStart: i32): i32 {
  let speltEnd = speltStart;
  for (let at = start; at < end && speltEnd - speltStart < LONGEST_WORD; at++) {
    const unit = <u16>spellingOf(units[at]);
    spelt[speltEnd] = unit;
    speltEnd += i32(unit !== SKIPPED_UNIT);
  }
  return speltEnd;
}

function spellingOf(unit: i32): i32 {
  if (spellings[unit] === 0) spellings[unit] = pieceUnit(unit);
  return spellings[unit];
}
