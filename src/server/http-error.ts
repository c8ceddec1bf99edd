/** A refusal with its HTTP status. The message says what to do about it. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }
}

export function notFound(what: string): HttpError {
  return new HttpError(404, "not-found", `There is no ${what}.`);
}

export function tooMany(code: string, message: string, retryMs: number): HttpError {
  return new HttpError(429, code, message, { "retry-after": String(Math.ceil(retryMs / 1000)) });
}
