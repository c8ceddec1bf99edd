/** Headers that the connection and the fetcher set for themselves. */
const RESERVED =
  /^(?:host|connection|keep-alive|upgrade|te|trailer|expect|transfer-encoding|content-length|proxy-.*|:.*)$/;

/** A request's headers, lower-cased, under the fetcher's own name and with the encodings that it can undo. */
export function requestHeaders(userAgent: string, given: Readonly<Record<string, string>>): Record<string, string> {
  const kept = Object.entries(given)
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => !RESERVED.test(name));
  return {
    accept: "*/*",
    ...Object.fromEntries(kept),
    "user-agent": userAgent,
    "accept-encoding": "gzip, deflate, br",
  };
}
