import { createHash } from "node:crypto";
import type { Document } from "../core/features/document.js";
import { urlKey } from "../core/page/address.js";

/** A page that was read. One that `wasServed` came from its address, by fetching or in an archive. */
export interface ReadPage {
  readonly document: Document;
  readonly wasServed?: boolean;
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

/** Tells whether a page is one of those whose keys a model has kept. */
export function pageFinder(keys: Float64Array): (page: ReadPage) => boolean {
  const known = new Set<number | undefined>(keys);
  return (page) => known.has(contentKey(page.document)) || known.has(addressKey(page));
}

/** 53 bits, which a number holds exactly. */
function hashOf(text: string): number {
  return Number(createHash("sha1").update(text).digest().readBigUInt64LE() >> 11n);
}
