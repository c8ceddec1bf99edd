import { asBuffer } from "../as-buffer.js";
import { resolveUrl } from "../page/address.js";
import { readPage } from "../page/read-page.js";
import { type Fetched, headerValue } from "./fetch-outcome.js";
import { LIMITS } from "./limits.js";

const MAY_FORWARD = /<frame[\s/]|http-equiv\s*=\s*["']?\s*refresh/i;
const REFRESH_HEADER = /^\s*(\d+)[\d.]*\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i;

/** Where a page leads that is little more than a refresh or a frameset. Empty for any other page. */
export function forwardingTargets({ bytes, contentType, finalUrl, headers }: Fetched): URL[] {
  if (bytes.length > LIMITS.forwardingBytes) return [];
  const [, delay, target] = REFRESH_HEADER.exec(headerValue(headers, "refresh")) ?? [];
  const headerTarget = Number(delay) <= LIMITS.refreshDelaySeconds ? target : undefined;
  if (!headerTarget && !mayForward(bytes)) return [];

  const { text, metadata } = readPage({ url: finalUrl, html: bytes }, { contentType });
  if (text.length > LIMITS.forwardingTextLength) return [];
  const base = resolveUrl(metadata.base, finalUrl) ?? finalUrl;
  const resolve = (references: string[]): URL[] => {
    const targets = new Set(references.map((reference) => reference && resolveUrl(reference, base)?.href));
    return [...targets].filter((href) => href && href !== finalUrl).map((href) => new URL(href!));
  };
  const refresh = resolve([headerTarget ?? metadata.refresh]);
  return refresh.length > 0 ? refresh : resolve(metadata.frames).slice(0, LIMITS.frames);
}

/** How much a page says outside its links, which tells a content frame from a menu frame. */
export function textLength({ bytes, contentType }: Fetched): number {
  const { text, blocks } = readPage({ html: bytes }, { contentType });
  return blocks.reduce((length, block) => length - block.linkLength, text.length);
}

/** A quick look at the bytes, so that an ordinary page is not read both here and when it is classified. */
function mayForward(bytes: Uint8Array): boolean {
  const isUtf16 = bytes.subarray(0, 4).includes(0);
  return isUtf16 || MAY_FORWARD.test(asBuffer(bytes).toString("latin1"));
}
