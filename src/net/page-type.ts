import { asBuffer } from "../core/platform.js";

const PAGE_TYPES = new Set(["text/html", "application/xhtml+xml", "text/plain", "application/vnd.wap.xhtml+xml"]);
/** Types that servers also put on pages, so that the bytes decide. */
const VAGUE_TYPES = /^(?:(?:application|binary)\/octet-stream|(?:text|application)\/xml|.*unknown.*|\*\/\*)$/;
const SIGNATURES: readonly (readonly [start: string, name: string])[] = [
  ["%PDF-", "a PDF"],
  ["\x89PNG", "an image"],
  ["\xff\xd8\xff", "an image"],
  ["GIF87a", "an image"],
  ["GIF89a", "an image"],
  ["PK\x03\x04", "a ZIP file"],
  ["\x1f\x8b", "a gzip file"],
];
const SNIFFED_BYTES = 1024;

/**
 * Says why a response is not a web page, or gives undefined if it is one. Without `bytes` it refuses only what the
 * declared type rules out, so that a download can stop at its headers.
 */
export function notAPage(contentType: string, bytes?: Uint8Array): string | undefined {
  const type = /^\s*"?([\w.+*-]{1,80}\/[\w.+*-]{1,80})/.exec(contentType)?.[1]?.toLowerCase();
  const vague = type !== undefined && VAGUE_TYPES.test(type);
  if (type && !vague && !PAGE_TYPES.has(type)) return refusal(type);
  if (!bytes) return undefined;
  const start = asBuffer(bytes).toString("latin1", 0, SNIFFED_BYTES);
  const signature = SIGNATURES.find(([first]) => start.startsWith(first));
  if (signature) return refusal(signature[1]);
  if (/<(?:!doctype html|html|head|body|meta|p|div)[\s>]/i.test(start)) return undefined;
  if (vague) return refusal(type);
  const isUtf16 = /^(?:\xff\xfe|\xfe\xff)/.test(start) || /utf-16/i.test(contentType);
  return start.includes("\0") && !isUtf16 && type !== "text/html" ? refusal("binary data") : undefined;
}

function refusal(what: string): string {
  return `The address gives ${what}, not a web page.`;
}
