import { hash } from "node:crypto";
import type { Document } from "../core/features/document.js";
import { urlKey } from "../core/page/address.js";

/** A page that was read. One that `wasServed` came from its address, by fetching or in an archive. */
export interface ReadPage {
  readonly document: Document;
  readonly wasServed?: boolean;
  /** It has the warning `truncated`. */
  readonly wasCut?: boolean;
}

/** Equal for pages that say exactly the same, whatever their address. */
export function contentKey({ page }: Document): number {
  const { title, description, keywords, noscript } = page.metadata;
  return hashOf([title, description, keywords, noscript, page.text].join("\0"));
}

/** The key of its address, since a page that is served again has often changed a little. */
export function addressKey({ document, wasServed }: ReadPage): number | undefined {
  const address = wasServed && document.page.url ? urlKey(document.page.url) : undefined;
  return address === undefined ? undefined : hashOf(address);
}

export function keysOf(page: ReadPage): number[] {
  const address = addressKey(page);
  return [contentKey(page.document), ...(address === undefined ? [] : [address])];
}

/** 53 bits, which a number holds exactly. */
function hashOf(text: string): number {
  // As a string, since a buffer for each digest takes longer than the hashing.
  const digest = hash("sha1", text, "binary");
  let key = 0;
  for (let at = 7; at > 1; at--) key = 256 * key + digest.charCodeAt(at);
  return 32 * key + (digest.charCodeAt(1) >> 3);
}

/** Tells whether a page is among those of these keys: a model's training pages. */
export function trainedOn(keys: Float64Array | undefined): (pageKeys: readonly number[]) => boolean {
  const known = new Set(keys);
  return (pageKeys) => pageKeys.some((key) => known.has(key));
}
