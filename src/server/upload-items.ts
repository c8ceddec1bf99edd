import { setImmediate as nextTurn } from "node:timers/promises";
import { RUN_LIMITS } from "../jobs/run-limits.js";
import { openSources } from "../sources/open-sources.js";
import type { NamedBytes, SourceItem, SourceOptions } from "../sources/source.js";

/** The rows of a file that came in a request. It is only ever bytes: nothing that a request names is opened. */
export async function* uploadItems(upload: NamedBytes, options: SourceOptions = {}): AsyncGenerator<SourceItem> {
  let sliceEnd = 0;
  for await (const item of await openSources([upload], options)) {
    yield item;
    // Bytes in memory never make their reader wait, so other requests would.
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + RUN_LIMITS.sliceMs;
  }
}
