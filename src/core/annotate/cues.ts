import { hashText, pairHash } from "../text/hash.js";

/** The hashes of some facts about a block, or about a part of the page that several blocks share. */
export type Cues = number[];

/** A kind of fact, such as a length, which becomes a cue together with its values. */
export function cueKind(name: string): (first: number, second?: number, third?: number) => number {
  const hash = hashText(name);
  return (first, second = 0, third = 0) => pairHash(pairHash(pairHash(hash, first), second), third);
}

/** 0 for 0, then one step for each doubling. */
export function doublings(amount: number): number {
  return 32 - Math.clz32(Math.max(0, amount));
}

/** Which of `steps` equal parts a share between 0 and 1 lies in. */
export function step(share: number, steps: number): number {
  return Math.max(0, Math.min(steps - 1, Math.floor(share * steps)));
}
