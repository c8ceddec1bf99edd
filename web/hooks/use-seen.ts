import { useEffect, useState } from "preact/hooks";

/** Nobody takes in a new page sooner, so an earlier key or click was meant for the last one. */
const GLANCE_MS = 300;

/** Whether something has been on the screen for long enough to act on it. Give undefined while the next one loads. */
export function useSeen(shown: unknown): boolean {
  const [seen, setSeen] = useState<unknown>();
  useEffect(() => {
    setSeen(undefined);
    const timer = setTimeout(() => setSeen(shown), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown !== undefined && seen === shown;
}
