import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export interface Reply {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array;
}

/** HTML, a whole reply, or a function that returns either or writes the response itself. */
export type Route = string | Reply | ((request: IncomingMessage, response: ServerResponse) => unknown);

export interface WebServerOptions {
  /** Any address in 127.0.0.0/8 serves as another host. */
  host?: string;
  port?: number;
  /** From `testCertificate()`. */
  tls?: { key: string; cert: string };
}

export function redirectTo(location: string, status = 302): Reply {
  return { status, headers: { location } };
}

/**
 * A web server on loopback that closes when the current test ends. Routes are keyed by path, with or without the
 * query, and may be changed while it runs; `*` stands for any other path, and without it those are 404.
 */
export async function startWebServer(routes: Record<string, Route>, options: WebServerOptions = {}) {
  const { host = "127.0.0.1", tls } = options;
  const requests: { method: string; path: string; headers: IncomingHttpHeaders; time: number }[] = [];
  const counts = { open: 0, peak: 0, connections: 0 };

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const path = request.url!;
    requests.push({ method: request.method!, path, headers: request.headers, time: performance.now() });
    counts.peak = Math.max(counts.peak, ++counts.open);
    response.on("close", () => counts.open--);
    const route = routes[path] ?? routes[path.split("?")[0]!] ?? routes["*"] ?? { status: 404 };
    const made = typeof route === "function" ? await route(request, response) : route;
    const reply = typeof made === "string" ? { body: made } : (made as Reply | undefined);
    if (response.headersSent || reply?.constructor !== Object) return;
    response.writeHead(reply.status ?? 200, { "content-type": "text/html", ...reply.headers }).end(reply.body);
  }

  const server = tls ? createTlsServer(tls, handle) : createServer(handle);
  server.on("connection", () => counts.connections++);
  await once(server.listen(options.port ?? 0, host), "listening");
  const { port } = server.address() as AddressInfo;
  const origin = `${tls ? "https" : "http"}://${host}:${port}`;

  async function close() {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }
  onTestFinished(close);

  return {
    origin,
    port,
    routes,
    requests,
    server,
    url: (path = "/") => origin + path,
    paths: () => requests.map(({ path }) => path),
    /** The most requests that were open at once. */
    get peak() {
      return counts.peak;
    },
    get connections() {
      return counts.connections;
    },
    close,
    /** Listens again after `close`, on the same port. */
    reopen: () => once(server.listen(port, host), "listening"),
  };
}

export type WebServer = Awaited<ReturnType<typeof startWebServer>>;
