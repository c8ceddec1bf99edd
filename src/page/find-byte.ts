/** The position of the next `byte`, or the length of `bytes` where there is none. */
export function findByte(bytes: Buffer, byte: number, from: number): number {
  const found = bytes.indexOf(byte, from);
  return found < 0 ? bytes.length : found;
}
