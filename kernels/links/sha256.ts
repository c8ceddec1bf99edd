/** SHA-256 (FIPS 180-4). Node's own costs several times as much for a short text, nearly all of it in the call. */
import { addressOf, Bytes, Ints } from "../shared/arrays";

/** The first 32 bits of the fractions of the primes' square roots, 8 of them, and of their cube roots, 64. */
declare const firstState: Ints;
declare const roundConstants: Ints;
declare const schedule: Ints;
export declare const digest: Ints;

/** Pads the message where it stands, so 72 bytes after it must be free. */
export function sha256(message: Bytes, length: i32): void {
  const start = addressOf(message);
  const padded = (length + 72) & ~63;
  for (let at = length; at < padded; at += 8) store<u64>(start + at, at === length ? 0x80 : 0);
  store<u64>(start + padded - 8, bswap<u64>(8 * <u64>length));
  for (let word = 0; word < 8; word++) digest[word] = firstState[word];
  for (let at = 0; at < padded; at += 64) addBlock(start + at);
}

function addBlock(block: usize): void {
  for (let at = 0; at < 16; at++) schedule[at] = bswap<i32>(load<i32>(block + 4 * at));
  for (let at = 16; at < 64; at++) {
    const far = schedule[at - 15];
    const near = schedule[at - 2];
    const mixed = (rotr(far, 7) ^ rotr(far, 18) ^ (far >>> 3)) + (rotr(near, 17) ^ rotr(near, 19) ^ (near >>> 10));
    schedule[at] = schedule[at - 16] + schedule[at - 7] + mixed;
  }
  let a = digest[0];
  let b = digest[1];
  let c = digest[2];
  let d = digest[3];
  let e = digest[4];
  let f = digest[5];
  let g = digest[6];
  let h = digest[7];
  for (let at = 0; at < 64; at++) {
    const first =
      h + roundConstants[at] + schedule[at] + (g ^ (e & (f ^ g))) + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25));
    const second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) | (c & (a | b)));
    h = g;
    g = f;
    f = e;
    e = d + first;
    d = c;
    c = b;
    b = a;
    a = first + second;
  }
  digest[0] += a;
  digest[1] += b;
  digest[2] += c;
  digest[3] += d;
  digest[4] += e;
  digest[5] += f;
  digest[6] += g;
  digest[7] += h;
}
