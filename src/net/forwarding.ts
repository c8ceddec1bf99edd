import { resolveUrl } from "../core/page/address.js";
import type { Page } from "../core/page/page.js";
import { readPage } from "../core/page/read-page.js";
import { asBuffer } from "../core/platform.js";
import { type Fetched, headerValue } from "./fetch-outcome.js";
import { LIMITS } from "./limits.js";

const MAY_FORWARD = /<i?frame[\s/]|http-equiv\s*=\s*["']?\s*refresh/i;
const FULL_WIDTH = /width\s*:\s*(?:100|9\d)(?:%|vw)/i;
const FULL_HEIGHT = /height\s*:\s*(?:100|9\d)(?:%|d?vh)/i;
const REFRESH_HEADER = /^\s*(\d+)[\d.]*\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i;

/** Where a page leads that is little more than a refresh, a frameset or one full-size iframe. Empty for any other page. */
export function forwardingTargets({ bytes, contentType, finalUrl, headers }: Fetched): URL[] {
  if (bytes.length > LIMITS.forwardingBytes) return [];
  const [, delay, target] = REFRESH_HEADER.exec(headerValue(headers, "refresh")) ?? [];
  const headerTarget = Number(delay) <= LIMITS.refreshDelaySeconds ? target : undefined;
  if (!headerTarget && !mayForward(bytes)) return [];

  const page = readPage({ url: finalUrl, html: bytes }, { contentType, enoughText: LIMITS.forwardingTextLength + 1 });
  const { text, metadata } = page;
  if (text.length > LIMITS.forwardingTextLength) return [];
  const base = resolveUrl(metadata.base, finalUrl) ?? finalUrl;
  const resolve = (references: string[]): URL[] => {
    const targets = new Set(references.map((reference) => reference && resolveUrl(reference, base)?.href));
    return [...targets].filter((href) => href && href !== finalUrl).map((href) => new URL(href!));
  };
  const refresh = resolve([headerTarget ?? metadata.refresh]);
  return refresh.length > 0 ? refresh : resolve([...metadata.frames, fullSizeIframe(page)]).slice(0, LIMITS.frames);
}

/** The source of the one iframe that fills the window, or the empty string. */
function fullSizeIframe({ markup, text }: Page): string {
  const styleSheetFills = text === "" && FULL_HEIGHT.test(asBuffer(markup.bytes).toString("latin1"));
  const sources: string[] = [];
  for (let element = 0; element < markup.elementCount; element++) {
    if (markup.tagName(element) !== "iframe") continue;
    const [src = "", style = "", width, height] = ["src", "style", "width", "height"].map((name) =>
      markup.attribute(element, name),
    );
    const own = `${style};${width ? `width:${width};` : ""}${height ? `height:${height}` : ""}`;
    const fills = /height/i.test(own) ? FULL_HEIGHT.test(own) && FULL_WIDTH.test(own) : styleSheetFills;
    // Beside text, an iframe that fills some wrapper is a video or a map.
    const isOutermost = markup.parent(element) < 0 || ["body", "html"].includes(markup.tagName(markup.parent(element)));
    if (fills && (isOutermost || text === "") && !/display\s*:\s*none/i.test(style)) sources.push(src);
  }
  return sources.length === 1 ? sources[0]! : "";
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
