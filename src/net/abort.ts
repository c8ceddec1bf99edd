const listeners = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

/**
 * Calls `listener` when the signal aborts, and returns how to stop listening. Thousands of fetches share one
 * signal, and `addEventListener` takes time in proportion to the listeners already there.
 */
export function onAbort(signal: AbortSignal | undefined, listener: (reason: unknown) => void): () => void {
  if (!signal) return () => {};
  const set = listeners.get(signal) ?? listenTo(signal);
  set.add(listener);
  return () => set.delete(listener);
}

function listenTo(signal: AbortSignal): Set<(reason: unknown) => void> {
  const set = new Set<(reason: unknown) => void>();
  listeners.set(signal, set);
  signal.addEventListener("abort", () => {
    for (const listener of set) listener(signal.reason);
  });
  return set;
}

/** Stops waiting when the signal aborts; the work itself goes on for whoever shares it. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    const stop = onAbort(signal, reject);
    work.then(resolve, reject).finally(stop);
  });
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(() => {
      stop();
      resolve();
    }, ms);
    const stop = onAbort(signal, (reason) => {
      clearTimeout(timer);
      reject(reason);
    });
  });
}
