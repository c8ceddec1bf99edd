import { useCallback, useEffect, useRef, useState } from "preact/hooks";

export interface Load<Value> {
  /** The latest answer. While `loading`, it may be that of an earlier key. */
  value: Value | undefined;
  error: Error | undefined;
  loading: boolean;
  reload(): void;
}

/** Loads at first and whenever `key` changes. An answer that comes too late is dropped. */
export function useLoad<Value>(load: (signal: AbortSignal) => Promise<Value>, key: unknown = ""): Load<Value> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{ turn: string; value?: Value; error?: Error }>();
  const latestLoad = useRef(load);
  latestLoad.current = load;
  const turn = JSON.stringify([key, attempt]);

  useEffect(() => {
    const dropped = new AbortController();
    latestLoad.current(dropped.signal).then(
      (value) => dropped.signal.aborted || setSettled({ turn, value }),
      (error) => dropped.signal.aborted || setSettled((last) => ({ turn, value: last?.value, error })),
    );
    return () => dropped.abort();
  }, [turn]);

  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  return { value: settled?.value, error: settled?.error, loading: settled?.turn !== turn, reload };
}
