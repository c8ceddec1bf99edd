import { describeProblem } from "../text/field-names.js";
import { readPreference } from "./preferences.js";
import type { ErrorAnswer } from "./types.js";
import { type Query, withQuery } from "./with-query.js";

/** Fired on `window` when the server no longer takes the token. */
export const TOKEN_REFUSED = "token-refused";

/** Its message is fit to show. */
export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export interface RequestOptions {
  query?: Query;
  /** A file goes as it is, and anything else as JSON. */
  body?: object;
  signal?: AbortSignal;
  token?: string;
}

export async function request<Answer>(method: string, path: string, options?: RequestOptions): Promise<Answer> {
  const response = await send(method, path, options);
  return response.status === 204 ? (undefined as Answer) : response.json();
}

export async function send(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
  const { query, body, signal, token = readPreference("token") } = options;
  const isFile = body instanceof Blob;
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { "content-type": isFile ? "application/octet-stream" : "application/json" }),
  };
  const init = { method, headers, signal, body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(withQuery(`/v1${path}`, query), init).catch(() => {
    throw new ApiError("unreachable", "The server does not answer. Check your connection, and that it still runs.");
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(TOKEN_REFUSED));
  // A proxy's error page is no JSON.
  const answer: Partial<ErrorAnswer> | undefined = await response.json().catch(() => undefined);
  const {
    code = "http",
    message = `The server answered with HTTP ${response.status}.`,
    problems,
  } = answer?.error ?? {};
  throw new ApiError(code, problems?.map(describeProblem).join(" ") ?? message);
}

export const get = <Answer>(path: string, query?: Query, signal?: AbortSignal): Promise<Answer> =>
  request("GET", path, { query, signal });
export const post = <Answer>(path: string, body?: object, query?: Query): Promise<Answer> =>
  request("POST", path, { body, query });
export const remove = (path: string): Promise<void> => request("DELETE", path);
