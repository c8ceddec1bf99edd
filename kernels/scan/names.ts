import { NO_ROLE, UNKNOWN_IDS } from "../../src/core/page/scan-protocol";
import { KNOWN_TAG_COUNT } from "./host";

/** Tables from a name's hash to a number, which the caller fills. So empty that a search seldom takes a second step. */
const SLOT_BITS = 10;
const TABLE_BYTES = 8 << SLOT_BITS;
const TAG_IDS = memory.data(TABLE_BYTES);
const CLASS_ROLES = memory.data(TABLE_BYTES);
const ARIA_ROLES = memory.data(TABLE_BYTES);

export const MOST_TAG_IDS = 256;
const TAG_FLAGS = memory.data(MOST_TAG_IDS);
const TAG_ROLES = memory.data(MOST_TAG_IDS);

export function defineTag(hash: i32, id: i32, flags: i32, role: i32): void {
  put(TAG_IDS, hash, id);
  store<u8>(TAG_FLAGS + id, flags);
  store<u8>(TAG_ROLES + id, role - NO_ROLE);
}

export function defineClassWord(hash: i32, role: i32): void {
  put(CLASS_ROLES, hash, role);
}

export function defineAriaRole(hash: i32, role: i32): void {
  put(ARIA_ROLES, hash, role);
}

export function tagIdOf(hash: i32): i32 {
  const id = get(TAG_IDS, hash);
  return id >= 0 ? id : KNOWN_TAG_COUNT + (hash & (UNKNOWN_IDS - 1));
}

export function flagsOf(tag: i32): i32 {
  return load<u8>(tag, TAG_FLAGS);
}

export function roleOfTag(tag: i32): i32 {
  return <i32>load<u8>(tag, TAG_ROLES) + NO_ROLE;
}

export function roleOfClassWord(hash: i32): i32 {
  return get(CLASS_ROLES, hash);
}

export function roleOfAria(hash: i32): i32 {
  return get(ARIA_ROLES, hash);
}

/** A slot holds a hash and its value plus one, so a free one gives -1. */
function get(table: usize, hash: i32): i32 {
  return load<i32>(slotOf(table, hash), 4) - 1;
}

function put(table: usize, hash: i32, value: i32): void {
  const slot = slotOf(table, hash);
  store<i32>(slot, hash);
  store<i32>(slot, value + 1, 4);
}

function slotOf(table: usize, hash: i32): usize {
  let offset = ((<u32>hash * 0x9e3779b1) >>> (32 - SLOT_BITS)) << 3;
  while (load<i32>(table + offset, 4) !== 0 && load<i32>(table + offset) !== hash) {
    offset = (offset + 8) & (TABLE_BYTES - 1);
  }
  return table + offset;
}
