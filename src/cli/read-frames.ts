import { Socket } from "node:net";

const LENGTHS_BYTES = 8;

/**
 * Reads standard input, a pipe, as frames: two 32-bit little-endian lengths, and then two parts of those lengths. Each
 * frame is read straight into memory of its own, where a stream would allocate and join 64 KB at a time.
 */
export function readFrames(onFrame: (first: Buffer, second: Buffer) => void): Socket {
  const lengths = Buffer.alloc(LENGTHS_BYTES);
  let target = lengths;
  let filled = 0;
  const callback = (count: number): boolean => {
    filled += count;
    if (filled < target.length) return true;
    const [whole, firstLength] = [target, lengths.readUInt32LE()];
    target = whole === lengths ? Buffer.allocUnsafeSlow(firstLength + lengths.readUInt32LE(4)) : lengths;
    filled = 0;
    if (whole !== lengths) onFrame(whole.subarray(0, firstLength), whole.subarray(firstLength));
    return true;
  };
  const options = { fd: 0, writable: false, onread: { buffer: (): Buffer => target.subarray(filled), callback } };
  return new Socket(options);
}
