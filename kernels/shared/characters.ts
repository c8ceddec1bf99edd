/** What `src/core/text/characters.ts` says of a unit. */
import { Ints } from "./arrays";

declare function characterEntry(unit: i32): i32;
/** The entries that have been asked for. */
export declare const characterEntries: Ints;

export function entryOfUnit(unit: i32): i32 {
  if (characterEntries[unit] === 0) characterEntries[unit] = characterEntry(unit);
  return characterEntries[unit];
}
