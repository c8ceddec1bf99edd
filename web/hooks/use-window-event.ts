import { useLayoutEffect, useRef } from "preact/hooks";

export function useWindowEvent<Kind extends Event>(type: string, handle: (event: Kind) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: Event): void => latest.current(event as Kind);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}
