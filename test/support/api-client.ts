import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { vi } from "vitest";

type Headers = Record<string, string>;

/** Calls a webtaxon server. Unlike `fetch`, it sends any Host and Origin that it is given, and paths as they are. */
export function apiClient(url: string, token?: string) {
  const begin = (method: string, path: string, headers: Headers = {}) => {
    const all = { ...(token && { authorization: `Bearer ${token}` }), ...headers };
    const request = httpRequest(url, { method, path, headers: all, agent: false }).on("error", () => {});
    const answer = once(request, "response").then(([response]) => read(response));
    answer.catch(() => {});
    return { request, answer };
  };

  /** A string or bytes go as they are, and anything else as JSON. */
  const send = (method: string, path: string, body?: unknown, headers: Headers = {}) => {
    const type: Headers = body === undefined ? {} : { "content-type": "application/json" };
    const { request, answer } = begin(method, path, { connection: "keep-alive", ...type, ...headers });
    request.end(typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body));
    return answer;
  };

  const get = (path: string, headers?: Headers) => send("GET", path, undefined, headers);

  /** Waits for a job to end, or to meet a condition. */
  // biome-ignore lint/suspicious/noExplicitAny: parsed JSON
  const job = (id: number, isThere = (now: any) => !["queued", "running"].includes(now.state)) =>
    vi.waitUntil(
      async () => {
        const { body } = await get(`/v1/jobs/${id}`);
        return isThere(body) && body;
      },
      { timeout: 50_000, interval: 40 },
    );

  return {
    begin,
    send,
    get,
    job,
    post: (path: string, body?: unknown, headers?: Headers) => send("POST", path, body, headers),
    delete: (path: string) => send("DELETE", path),
    upload: (query: string, file: string | Uint8Array) =>
      send("POST", `/v1/batches?${query}`, file, { "content-type": "application/octet-stream" }),
  };
}

async function read(response: IncomingMessage) {
  const { statusCode: status, headers } = response;
  const bytes = await buffer(response);
  const content = bytes.toString();
  const body = content && headers["content-type"]?.startsWith("application/json") ? JSON.parse(content) : content;
  return { status, headers, body, bytes, code: body.error?.code as string | undefined };
}
