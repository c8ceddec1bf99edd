/** A set of small numbers as one bit each, which gives them in order without a sort. */
import { Ints, Longs } from "./arrays";

export declare const memberBits: Longs;
export declare const memberBitsLength: i32;
/** As many as `memberBits`, to work in. */
export declare const usedCells: Ints;

export function addMember(member: i32): void {
  memberBits[member >> 6] |= (<u64>1) << member;
}

/** Empties the set into `members`, in ascending order, and returns their number. */
export function takeMembers(members: Ints): i32 {
  let used = 0;
  for (let cell = 0; cell < memberBitsLength; cell++) {
    usedCells[used] = cell;
    used += i32(memberBits[cell] !== 0);
  }
  let count = 0;
  // One loop, since a loop for each cell ends where no processor can foresee.
  for (let at = 0; at < used; count++) {
    const cell = usedCells[at];
    const bits = memberBits[cell];
    const rest = bits & (bits - 1);
    members[count] = (cell << 6) + <i32>ctz(bits);
    memberBits[cell] = rest;
    at += i32(rest === 0);
  }
  return count;
}
