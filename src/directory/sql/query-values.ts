import { DIRECTORY_LIMITS } from "../limits.js";

/** By default, as many items as one `in (…)` may hold. */
export function* chunks<T>(items: Iterable<T>, size: number = DIRECTORY_LIMITS.statementValues): Generator<T[]> {
  let some: T[] = [];
  for (const item of items) {
    if (some.push(item) < size) continue;
    yield some;
    some = [];
  }
  if (some.length > 0) yield some;
}

/** Text that all three databases keep as it is: no NUL and no half of a surrogate pair. */
export function storableText(text: string, maxLength: number = text.length): string {
  const kept = text.slice(0, maxLength);
  // The test is many times quicker than the search by code points.
  return /[\0\ud800-\udfff]/.test(kept) ? kept.replace(/[\0\p{Surrogate}]/gu, "") : kept;
}
