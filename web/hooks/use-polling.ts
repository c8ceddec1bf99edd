import { useEffect } from "preact/hooks";
import type { Load } from "./use-load.js";

const PAUSE_MS = 800;

/** Loads again shortly after each answer, for as long as `isLive`. It outlasts a server's restart. */
export function usePolling({ loading, reload }: Load<unknown>, isLive: boolean): void {
  useEffect(() => {
    if (!isLive || loading) return undefined;
    const timer = setTimeout(reload, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isLive, loading, reload]);
}
