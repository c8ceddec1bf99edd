import { LOWER_CASE_BIT, NAME_HASH_FACTOR } from "./ascii-codes.js";

/** Tag, attribute and class names are known by a hash that ignores case, so that no string is made of them. */
export function nameHash(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) {
    hash = (Math.imul(hash, NAME_HASH_FACTOR) + (name.charCodeAt(at) | LOWER_CASE_BIT)) | 0;
  }
  return hash;
}
