import { NUMBER } from "../../src/core/text/word-codes";
import { addressOf } from "../shared/arrays";
import { forms, isOutsideMain, sections, starts, units } from "../shared/page-words";
import { otherWords, sample, scriptCounts, scriptCountsLength, scriptsOfUnits, urlSection } from "./host";

/** Words of main content that settle the language; those of menus count only on a page with fewer. */
const SAMPLE_WORDS = 300;
const FEW_WORDS = 60;

/** Fills the sample, counts its scripts, and returns its size. */
export function takeSample(wordCount: i32): i32 {
  let size = 0;
  let others = 0;
  for (let word = 0; word < wordCount && size < SAMPLE_WORDS; word++) {
    if (forms[word] === NUMBER || sections[word] === urlSection) continue;
    if (!isOutsideMain(word)) sample[size++] = word;
    else if (others < SAMPLE_WORDS) otherWords[others++] = word;
  }
  if (size < FEW_WORDS) for (let at = 0; at < others; at++) sample[size++] = otherWords[at];
  memory.fill(addressOf(scriptCounts), 0, 4 * scriptCountsLength);
  for (let at = 0; at < size; at++) scriptCounts[scriptOf(sample[at])]++;
  return size;
}

/** Keeps the sample's words of one script, and returns its new size. */
export function keepScript(script: i32, size: i32): i32 {
  let kept = 0;
  for (let at = 0; at < size; at++) {
    const word = sample[at];
    sample[kept] = word;
    kept += i32(scriptOf(word) === script);
  }
  return kept;
}

function scriptOf(word: i32): i32 {
  return scriptsOfUnits[units[starts[word]] >> 4];
}
