/**
 * A signal that the first Ctrl-C or SIGTERM aborts, so that a command can finish what it has begun.
 * A second one ends the process at once.
 */
export function interruption(onInterrupt?: () => void): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => {
    if (controller.signal.aborted) process.exit(1);
    onInterrupt?.();
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}
