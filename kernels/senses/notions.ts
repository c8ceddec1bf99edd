/** Sums the notions of the senses that were found. */
import { LAST_PART, NOTION_SHIFT, WEIGHT_STEPS } from "../../src/core/features/word-table/sense-codes";
import { keepRead } from "../shared/arrays";
import { addMember, takeMembers } from "../shared/ordered-set";
import { distinctKeys, places, tally, totals } from "../shared/tally";
import { foundCount } from "./findings";
import {
  conceptCount,
  foundSenses,
  foundShares,
  foundWeights,
  notionWeights,
  presentNotions,
  senses,
  sensesLength,
} from "./host";

/** Of the length of the page's vector of concepts. */
const LEAST_SHARE = 0.025;

let presentCount = 0;

/** Returns how many notions the page has. */
export function weighNotions(): i32 {
  for (let at = 0; at < presentCount; at++) notionWeights[presentNotions[at]] = 0;
  const senseCount = tally(foundSenses, foundWeights, foundCount);
  let read = 0;
  for (let at = 0; at < senseCount; at++) read |= senses[distinctKeys[at]] | senses[distinctKeys[at] + 4];
  keepRead(read);
  for (let at = 0; at < senseCount; at++) addSense(distinctKeys[at], damped(totals[at]) / <f32>WEIGHT_STEPS);
  presentCount = keepWeighty(takeMembers(presentNotions));
  return presentCount;
}

/** Writes each finding's share of what its sense counts for. Returns the number of findings. */
export function shareOut(): i32 {
  for (let at = 0; at < foundCount; at++) {
    const total = totals[places[at]];
    foundShares[at] = (foundWeights[at] * damped(total)) / total;
  }
  return foundCount;
}

function addSense(sense: i32, strength: f32): void {
  for (let place = sense; place < sensesLength; place++) {
    const part = senses[place];
    notionWeights[part >>> NOTION_SHIFT] += strength * <f32>((part >> 1) & 0xff);
    addMember(part >>> NOTION_SHIFT);
    if (part & LAST_PART) break;
  }
}

/** Clears the notions that are too light to change an answer: half of them, often. */
function keepWeighty(count: i32): i32 {
  let squares = 0.0;
  for (let at = 0; at < count && presentNotions[at] < conceptCount; at++) {
    const weight = <f64>notionWeights[presentNotions[at]];
    squares += weight * weight;
  }
  const least = <f32>(LEAST_SHARE * sqrt(squares));
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const notion = presentNotions[at];
    const weight = notionWeights[notion];
    const isKept = i32(weight >= least);
    presentNotions[kept] = notion;
    notionWeights[notion] = weight * <f32>isKept;
    kept += isKept;
  }
  return kept;
}

/** The count to the power 5/8: a word's tenth use says less than its first. */
function damped(count: f32): f32 {
  const root = sqrt(count);
  return min(count, root * sqrt(sqrt(root)));
}
