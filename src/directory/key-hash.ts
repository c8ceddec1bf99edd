import { createHash } from "node:crypto";

/** 96 bits in 16 characters: an address can be longer than a database can index. */
export function keyHash(key: string | Uint8Array): string {
  return createHash("sha256").update(key).digest("base64url").slice(0, 16);
}
