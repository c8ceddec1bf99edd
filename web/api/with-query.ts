export type Query = Record<string, string | number | boolean | undefined>;

/** A path with those parameters that have a value. Slashes stay as they are, so that links to topics read well. */
export function withQuery(path: string, query: Query = {}): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== "")
    .map(([name, value]) => [name, String(value)]);
  return pairs.length > 0 ? `${path}?${String(new URLSearchParams(pairs)).replaceAll("%2F", "/")}` : path;
}
