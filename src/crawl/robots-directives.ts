import { MAX_DECLARATIONS, MAX_METADATA_BYTES } from "../core/page/limits.js";
import type { Markup } from "../core/page/markup.js";

/** Directives that take a value, and so look like the `name:` that addresses one robot. */
const WITH_VALUE = /^(?:max-[\w-]+|unavailable_after)$/;

/** The meta tags that forbid something, as X-Robots-Tag values: one that names a robot begins with `name:`. */
export function metaDirectives(markup: Markup): string[] {
  const values: string[] = [];
  for (let element = 0; element < markup.elementCount && values.length < MAX_DECLARATIONS; element++) {
    if (markup.tagName(element) !== "meta") continue;
    const content = markup.attribute(element, "content")?.slice(0, MAX_METADATA_BYTES) ?? "";
    if (!/\b(?:noindex|nofollow|none)\b/i.test(content)) continue;
    const name = (markup.attribute(element, "name") ?? markup.attribute(element, "http-equiv"))?.trim().toLowerCase();
    if (name === "robots") values.push(content);
    else if (name && /^[\w-]{1,60}$/.test(name)) values.push(`${name}: ${content}`);
  }
  return values;
}

/** What a page's meta tags and X-Robots-Tag headers forbid to the robot with this user agent. */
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
