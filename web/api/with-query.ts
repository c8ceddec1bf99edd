export type Query = Record<string, string | number | boolean | readonly string[] | undefined>;

/**
 * A path with those parameters that have a value; a list repeats its name. Slashes stay as they are, so that links to
 * topics read well.
 */
export function withQuery(path: string, query: Query = {}): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== "")
    .flatMap(([name, value]) => [value].flat().map((each) => [name, String(each)]));
  return pairs.length > 0 ? `${path}?${String(new URLSearchParams(pairs)).replaceAll("%2F", "/")}` : path;
}
