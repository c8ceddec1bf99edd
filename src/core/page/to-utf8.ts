import { isomorphicDecode, isomorphicEncode, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding, ResultType, Sniffer } from "encoding-sniffer/sniffer";
import { isUtf8, utf8Bytes } from "../platform.js";
import required from "../required.cjs";

const SNIFFED_BYTES = 8192;
const STEP = 128;
/** Only a byte-order mark overrules the header. */
const MARK_BYTES = 4;
/** The detector is given only text beyond ASCII: markup and scripts would make every page look English to it. */
const FOREIGN_TEXT = /[\x80-\xff][^<>]{0,200}/g;
const SAMPLED_RUNS = 100;

/** A page's bytes as UTF-8, from the encoding that a browser would read them in. */
export function toUtf8(bytes: Uint8Array, contentType: string | undefined): Uint8Array {
  const encoding = declaredEncoding(bytes, contentType) ?? (isUtf8(bytes) ? "UTF-8" : lateOrLikelyEncoding(bytes));
  return encoding === "UTF-8" ? bytes : utf8Bytes(legacyHookDecode(bytes, encoding));
}

function declaredEncoding(bytes: Uint8Array, contentType: string | undefined): string | undefined {
  const transportLayerEncodingLabel = contentType && /charset\s*=\s*["']?([^\s"';]+)/i.exec(contentType)?.[1];
  const sniffer = new Sniffer({ maxBytes: SNIFFED_BYTES, transportLayerEncodingLabel });
  // In steps, since the sniffer reads on after it has its answer, which would take a tenth of a page's time.
  for (let at = 0, step = MARK_BYTES; at < Math.min(SNIFFED_BYTES, bytes.length); at += step, step = STEP) {
    sniffer.write(bytes.subarray(at, at + step));
    if (sniffer.resultType <= ResultType.META_TAG) break;
  }
  return sniffer.resultType === ResultType.DEFAULT ? undefined : sniffer.encoding;
}

function lateOrLikelyEncoding(bytes: Uint8Array): string {
  const runs: string[] = [];
  for (const [run] of isomorphicDecode(bytes).matchAll(FOREIGN_TEXT)) if (runs.push(run) === SAMPLED_RUNS) break;
  const defaultEncoding = required.chardet().detect(isomorphicEncode(runs.join(" "))) ?? undefined;
  return getEncoding(bytes, { maxBytes: bytes.length, defaultEncoding });
}
