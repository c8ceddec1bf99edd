import { DecodeStream, decodeBuffer, getEncoding } from "encoding-sniffer";
import type { SnifferOptions } from "encoding-sniffer/sniffer";

/** Four bytes hold a byte-order mark. Further on, the `<meta charset>` of a page inside a cell would be obeyed. */
function sniffing(encoding: string | undefined): SnifferOptions {
  return { maxBytes: 4, defaultEncoding: "utf-8", transportLayerEncodingLabel: encoding };
}

export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return decodeBuffer(bytes as Buffer, sniffing(encoding));
}

export function decodingStream(encoding?: string): DecodeStream {
  return new DecodeStream(sniffing(encoding));
}

/** The library ignores a name that it does not know, so such a name leaves either default in force. */
export function isEncoding(name: string): boolean {
  const chosen = (defaultEncoding: string): string =>
    getEncoding(new Uint8Array(), { transportLayerEncodingLabel: name, defaultEncoding });
  return chosen("utf-8") === chosen("windows-1252");
}
