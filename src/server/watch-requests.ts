import { SERVER_LIMITS } from "./limits.js";
import type { App } from "./services.js";

/**
 * Gives the function that stops listening and resolves once every request has its answer. Node alone would also wait
 * for connections that have never sent one, such as a browser opens in advance.
 */
export function watchRequests(app: App): () => Promise<void> {
  const { server } = app;
  let open = 0;
  let isClosing = false;
  const hangUpIfDone = (): void => {
    if (isClosing && open === 0) server.closeAllConnections();
  };
  const onAnswered = (): void => {
    open--;
    hangUpIfDone();
  };
  server.prependListener("request", (_request, response) => {
    open++;
    response.on("close", onAnswered);
  });
  server.on("connection", hangUpIfDone);
  return async () => {
    isClosing = true;
    const deadline = setTimeout(() => server.closeAllConnections(), SERVER_LIMITS.shutdownMs);
    const closed = app.close();
    hangUpIfDone();
    await closed;
    clearTimeout(deadline);
  };
}
