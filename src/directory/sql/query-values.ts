import { DIRECTORY_LIMITS } from "../limits.js";

/** By default, as many items as one `in (…)` may hold. */
export function* chunks<T>(items: Iterable<T>, size: number = DIRECTORY_LIMITS.statementValues): Generator<T[]> {
  const all = [...items];
  for (let start = 0; start < all.length; start += size) yield all.slice(start, start + size);
}

/** Text that all three databases keep as it is: no NUL and no half of a surrogate pair. */
export function storableText(text: string, maxLength: number = text.length): string {
  const kept = text.slice(0, maxLength);
  // The test is many times quicker than the search by code points.
  return /[\0\ud800-\udfff]/.test(kept) ? kept.replace(/[\0\p{Surrogate}]/gu, "") : kept;
}
