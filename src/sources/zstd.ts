import { ZSTDDecoder } from "zstddec/stream";
import { WebtaxonError } from "../core/errors.js";
import { asBuffer } from "../core/platform.js";
import { checkExpansion } from "./gunzip.js";

const PIECE_BYTES = 16 * 1024;

const decoder = new ZSTDDecoder();

/** Must be awaited before anything is unpacked. An `await` out here would keep webtaxon from CommonJS bundles. */
export const zstdReady: Promise<void> = decoder.init();

/** Undefined for data that is damaged or unpacks to more than `maxBytes`. */
export function unzstd(bytes: Uint8Array, maxBytes: number): Uint8Array | undefined {
  const unpacked = decoder.decode(bytes, Math.max(maxBytes, 1));
  return unpacked.length > 0 ? unpacked : undefined;
}

/** Unpacks a file. The library pulls its input without waiting, so a piece is always kept ready for it. */
export async function* unzstdStream(
  chunks: AsyncIterable<Buffer>,
  onConsumed: (bytes: number) => void,
): AsyncGenerator<Buffer, void> {
  await zstdReady;
  const ready: Buffer[] = [];
  let [consumed, produced, idleSteps] = [0, 0, 0];
  function* pieces(): Generator<Buffer> {
    for (let piece = ready.shift(); piece; piece = ready.shift()) {
      consumed += piece.length;
      idleSteps = 0;
      yield piece;
    }
  }
  const steps = decoder.decodeStreaming(pieces());
  function* unpackWhile(goesOn: () => boolean): Generator<Buffer> {
    while (goesOn()) {
      const step = nextStep(steps);
      if (step.done) return;
      // At damage the library neither throws nor moves on.
      if (step.value.length === 0 && ++idleSteps > PIECE_BYTES) throw damage();
      produced += step.value.length;
      checkExpansion(consumed, produced);
      onConsumed(consumed);
      if (step.value.length > 0) yield asBuffer(step.value);
    }
  }
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES)
      ready.push(chunk.subarray(start, start + PIECE_BYTES));
    yield* unpackWhile(() => ready.length > 0);
  }
  yield* unpackWhile(() => true);
}

function nextStep(steps: Iterator<Uint8Array>): IteratorResult<Uint8Array> {
  try {
    return steps.next();
  } catch (cause) {
    throw damage(cause);
  }
}

function damage(cause?: unknown): WebtaxonError {
  return new WebtaxonError(
    "damaged-input",
    "The Zstandard data is damaged, cut short, or needs a dictionary or --long.",
    {
      remedy: "Copy the file again, or pipe it in: zstd -dc --long=31 FILE | webtaxon classify -",
      cause,
    },
  );
}
