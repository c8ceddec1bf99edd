import { useRef, useState } from "preact/hooks";

export interface Action {
  /** Does nothing while earlier work is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  error: Error | undefined;
}

/** The state of something that the user sets off. */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const isRunning = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
    } finally {
      isRunning.current = false;
    }
  }

  return { run, busy: state.busy, error: state.error };
}
