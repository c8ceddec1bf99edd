import { hostKey, normaliseEscapes, parseAddress } from "../../page/address.js";

/**
 * Tells where other addresses lie as seen from a page's folder. The way into a part of a site is linked to from outside
 * it, whatever the site calls its folders.
 */
export function placesFrom(address: string): (other: string) => string | undefined {
  const own = folderOf(address);
  return (other) => {
    const theirs = folderOf(other);
    if (own === undefined || theirs === undefined) return undefined;
    if (theirs === own) return "same-folder";
    if (theirs.startsWith(own)) return "below";
    if (own.startsWith(theirs)) return "above";
    return theirs.startsWith(own.slice(0, own.indexOf("/") + 1)) ? "same-host" : "other-host";
  };
}

/** With its host. A last step without a dot is taken for a folder. */
function folderOf(address: string): string | undefined {
  const url = parseAddress(address)?.url;
  return url && hostKey(url) + normaliseEscapes(url.pathname).replace(/\/(?:[^/]*\.[^/]*)?$|$/, "/");
}
