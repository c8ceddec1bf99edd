/** Directives that take a value, and so look like the `name:` that addresses one robot. */
const WITH_VALUE = /^(?:max-[\w-]+|unavailable_after)$/;

/** What a page's `robots` meta tag and X-Robots-Tag headers forbid to the robot with this user agent. */
export function robotsDirectives(
  values: readonly string[],
  userAgent: string,
): { noindex: boolean; nofollow: boolean } {
  const ownName = /^[\w-]*/.exec(userAgent.toLowerCase())![0];
  const words = values.flatMap((value) => {
    const written = value.toLowerCase();
    const name = /^\s*([\w-]+)\s*:/.exec(written)?.[1];
    if (name && name !== ownName && !WITH_VALUE.test(name)) return [];
    return written.replace(/max-[\w-]{1,20}\s?:\s?\w+/g, "").split(/[\s,;:]+/);
  });
  const forbids = (directive: string): boolean => words.includes(directive) || words.includes("none");
  return { noindex: forbids("noindex"), nofollow: forbids("nofollow") };
}
