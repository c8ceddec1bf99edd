/** Counts a page's word pieces. `src/core/features/word-table/piece-counter.ts` is its other side. */
import { blocks, isOutsideMain, sections } from "../shared/page-words";
import { tally, totals } from "../shared/tally";
import {
  openingGain,
  openingWords,
  owners,
  pieces,
  pieceWeights,
  sectionWeights,
  sectionWeightsLength,
  wordWeights,
} from "./host";
import { pieceCount, split } from "./split";

export { fillFilter } from "./find-piece";
export { pieceCount };

/** Leaves the square root of each piece's weighted count in `totals`, and returns the number of different pieces. */
export function countPieces(wordCount: i32): i32 {
  split(wordCount);
  weighWords(wordCount);
  for (let at = 0; at < pieceCount; at++) pieceWeights[at] = wordWeights[owners[at]];
  const distinct = tally(pieces, pieceWeights, pieceCount);
  for (let at = 0; at < distinct; at++) totals[at] = sqrt(totals[at]);
  return distinct;
}

function weighWords(wordCount: i32): void {
  let mainWords: f32 = 0;
  for (let word = 0; word < wordCount; word++) {
    const weight = sectionWeights[sections[word]];
    if (blocks[word] < 0) wordWeights[word] = weight;
    else if (isOutsideMain(word)) wordWeights[word] = sectionWeights[sectionWeightsLength - 1];
    else wordWeights[word] = weight * (1 + (openingGain * openingWords) / (openingWords + mainWords++));
  }
}
