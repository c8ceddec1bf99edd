import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fifo, Wakeup } from "../../pipeline/ordering/waiting.js";
import { FILE_THREAD_LIMITS } from "../limits.js";

/** Where a chunk lies in the temporary file. */
interface Place {
  position: number;
  length: number;
}

/**
 * Takes chunks at once and as fast as they come, to give them when they are asked for. What outgrows memory waits in a
 * temporary file that has no name. Where that cannot be written, the source is left to wait instead.
 */
export function readAhead(chunks: AsyncIterable<Uint8Array>, abandoned: AbortSignal): AsyncIterable<Uint8Array> {
  const waiting = new Fifo<Uint8Array | Place>();
  const [arrived, taken] = [new Wakeup(), new Wakeup()];
  let file: number | undefined;
  let [heldBytes, fileBytes] = [0, 0];
  let end: { error?: unknown } | undefined;

  function toFile(chunk: Uint8Array): Place | undefined {
    try {
      if (file === undefined) {
        const path = join(tmpdir(), `webtaxon-${randomUUID()}`);
        file = openSync(path, "ax+", 0o600);
        unlinkSync(path);
      }
      writeFileSync(file, chunk);
      fileBytes += chunk.length;
      return { position: fileBytes - chunk.length, length: chunk.length };
    } catch {
      return undefined;
    }
  }

  async function take(): Promise<void> {
    let hasDisk = true;
    const isFull = (): boolean => heldBytes >= FILE_THREAD_LIMITS.heldBytes;
    for await (const chunk of chunks) {
      const place: Place | undefined = isFull() && hasDisk ? toFile(chunk) : undefined;
      while (!place && isFull() && !abandoned.aborted) {
        hasDisk = false;
        await taken.wait();
      }
      if (abandoned.aborted) throw abandoned.reason;
      if (!place) heldBytes += chunk.length;
      waiting.push(place ?? chunk);
      arrived.wake();
    }
  }

  function release(): void {
    abandoned.removeEventListener("abort", release);
    if (file !== undefined) closeSync(file);
    file = undefined;
    taken.wake();
  }

  async function* give(): AsyncGenerator<Uint8Array> {
    for (;;) {
      abandoned.throwIfAborted();
      const next = waiting.shift();
      if (next instanceof Uint8Array) {
        heldBytes -= next.length;
        taken.wake();
        yield next;
      } else if (next) {
        const chunk = new Uint8Array(next.length);
        readSync(file!, chunk, next);
        yield chunk;
      } else if (!end) {
        await arrived.wait();
      } else {
        release();
        if ("error" in end) throw end.error;
        return;
      }
    }
  }

  abandoned.addEventListener("abort", release);
  void take()
    .then(
      () => ({}),
      (error) => ({ error }),
    )
    .then((outcome) => {
      end = outcome;
      arrived.wake();
    });
  return give();
}
