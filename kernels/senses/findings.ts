import { isOutsideMain, sections } from "../shared/page-words";
import { foundSenses, foundWeights, foundWordCounts, foundWords, sectionWeights, sectionWeightsLength } from "./host";

export let foundCount = 0;

export function clearFindings(): void {
  foundCount = 0;
}

/** `sense` is a place in `senses`, where 0 is that of no meaning. */
export function addFinding(sense: i32, certainty: f32, word: i32, wordCount: i32): void {
  const at = foundCount;
  foundSenses[at] = sense;
  foundWeights[at] = certainty * sectionWeights[select(sectionWeightsLength - 1, sections[word], isOutsideMain(word))];
  foundWords[at] = word;
  foundWordCounts[at] = wordCount;
  foundCount = at + i32(sense !== 0);
}
