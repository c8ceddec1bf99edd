import type { Transform } from "node:stream";
import { constants, createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import type { BodyClaim } from "./body-budget.js";
import { LIMITS } from "./limits.js";

interface DecodedBody {
  bytes: Uint8Array;
  truncated: boolean;
}

/** A body that was cut short still gives what it holds. */
const ZLIB_OPTIONS = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 64 * 1024 };
const BROTLI_OPTIONS = { ...ZLIB_OPTIONS, finishFlush: constants.BROTLI_OPERATION_FLUSH };

/**
 * Undoes a Content-Encoding and stops at `maxBytes`, however far the body would inflate. As in a browser, a name
 * that is no compression, such as `none` or `utf-8`, is ignored. Gives undefined for a body that cannot be read.
 */
export async function decodeBody(
  bytes: Uint8Array,
  contentEncoding: string,
  maxBytes: number,
  claim?: BodyClaim,
): Promise<DecodedBody | undefined> {
  const encodings = contentEncoding.toLowerCase().match(/\b(?:gzip|deflate|br|zstd|compress)\b/g) ?? [];
  if (encodings.length > LIMITS.contentEncodings) return undefined;
  let body: DecodedBody = { bytes, truncated: false };
  for (const encoding of encodings.toReversed()) {
    // Servers and archives often keep the header on a body that is plain.
    if (body.bytes.length === 0 || (encoding === "gzip" && !isGzip(body.bytes))) continue;
    const decoder = decoderFor(encoding, body.bytes);
    const decoded = decoder && (await inflate(decoder, body.bytes, maxBytes, claim));
    if (decoded) body = { bytes: decoded.bytes, truncated: decoded.truncated || body.truncated };
    else if (!/^\s*<[!?a-z]/i.test(Buffer.from(body.bytes.subarray(0, 64)).toString())) return undefined;
  }
  return body.bytes.length > maxBytes ? { bytes: body.bytes.subarray(0, maxBytes), truncated: true } : body;
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function decoderFor(encoding: string, bytes: Uint8Array): Transform | undefined {
  if (encoding === "gzip") return createGunzip(ZLIB_OPTIONS);
  if (encoding === "br") return createBrotliDecompress(BROTLI_OPTIONS);
  if (encoding !== "deflate") return undefined;
  const hasZlibHeader = (bytes[0]! & 0x0f) === 8 && ((bytes[0]! << 8) | (bytes[1] ?? 0)) % 31 === 0;
  return hasZlibHeader ? createInflate(ZLIB_OPTIONS) : createInflateRaw(ZLIB_OPTIONS);
}

function inflate(
  decoder: Transform,
  bytes: Uint8Array,
  maxBytes: number,
  claim?: BodyClaim,
): Promise<DecodedBody | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const finish = (truncated: boolean): void => {
      decoder.destroy();
      resolve(
        length > 0 || !truncated
          ? { bytes: Buffer.concat(chunks.splice(0), Math.min(length, maxBytes)), truncated }
          : undefined,
      );
    };
    decoder.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > maxBytes) return finish(true);
      const room = claim?.grow(chunk.length);
      if (!room) return;
      decoder.pause();
      void room.then(() => decoder.resume());
    });
    decoder.on("end", () => finish(false));
    decoder.on("error", () => finish(true));
    decoder.end(bytes);
  });
}
