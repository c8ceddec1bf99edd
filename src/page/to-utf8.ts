import { createRequire } from "node:module";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";

const SNIFFED_BYTES = 8192;
const STEP = 128;

/** A page's bytes as UTF-8, from the encoding that a browser would read them in. */
export function toUtf8(bytes: Buffer, contentType: string | undefined): Buffer {
  const transportLayerEncodingLabel = contentType && /charset\s*=\s*["']?([^\s"';]+)/i.exec(contentType)?.[1];
  const options = { defaultEncoding: "utf-8", maxBytes: SNIFFED_BYTES, transportLayerEncodingLabel };
  const sniffer = new Sniffer(options);
  // In steps, since the sniffer reads on after it has its answer, which would take a tenth of a page's time.
  for (let at = 0; at < Math.min(SNIFFED_BYTES, bytes.length); at += STEP) {
    sniffer.write(bytes.subarray(at, at + STEP));
    if (sniffer.resultType <= ResultType.META_TAG) break;
  }
  if (sniffer.encoding.toUpperCase() === "UTF-8") return bytes;
  // The legacy decoders are slow to load, and most runs never need them.
  const { decodeBuffer }: typeof import("encoding-sniffer") = createRequire(import.meta.url)("encoding-sniffer");
  return Buffer.from(decodeBuffer(bytes, options));
}
