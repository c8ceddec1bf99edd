import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { UsageError } from "../core/errors.js";

/** Enough for a byte-order mark. Further on, the `<meta charset>` of a page inside a cell would be obeyed. */
const MARK_BYTES = 4;

/** That of the byte-order mark, else the one that the user named, else UTF-8. */
export function encodingOf(start: Uint8Array, named: string | undefined): string {
  return getEncoding(start, { maxBytes: MARK_BYTES, defaultEncoding: "utf-8", transportLayerEncodingLabel: named });
}

/** With U+FFFD for bad bytes: for a look at a file, and for text that a crawler may have cut anywhere. */
export function decodeLoosely(bytes: Uint8Array, encoding?: string): string {
  return new TextDecoder(encodingOf(bytes, encoding)).decode(bytes);
}

/** Decodes a file piece by piece, and refuses one that is in another encoding. */
export class StrictDecoder {
  readonly #name: string;
  readonly #encoding: string;
  readonly #decoder: InstanceType<typeof TextDecoder>;

  constructor(name: string, start: Uint8Array, encoding: string | undefined) {
    this.#name = name;
    this.#encoding = encodingOf(start, encoding);
    this.#decoder = new TextDecoder(this.#encoding, { fatal: true });
  }

  /** `line` is the one in which the bytes begin. */
  decode(bytes: Uint8Array, { isLast = false, line = 1 } = {}): string {
    try {
      return this.#decoder.decode(bytes, { stream: !isLast });
    } catch (cause) {
      const loose = new TextDecoder(this.#encoding).decode(bytes);
      // A piece may begin inside a character.
      const bad = line + loose.slice(0, Math.max(loose.search(/(?<=[^\ufffd])\ufffd/), 0)).split(/\r\n?|\n/).length - 1;
      throw new UsageError(
        "wrong-encoding",
        `${this.#name}, line ${bad}: The file's encoding is not ${this.#encoding}.`,
        {
          value: this.#name,
          remedy:
            'Save it as UTF-8 ("CSV UTF-8" in Excel), or give --encoding its name, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic).',
          cause,
        },
      );
    }
  }
}

export function decodeText(name: string, bytes: Uint8Array, encoding: string | undefined): string {
  return new StrictDecoder(name, bytes, encoding).decode(bytes, { isLast: true });
}

/** The library ignores a name that it does not know, so such a name leaves either default in force. */
export function isEncoding(name: string): boolean {
  const chosen = (defaultEncoding: string): string =>
    getEncoding(new Uint8Array(), { transportLayerEncodingLabel: name, defaultEncoding });
  return chosen("utf-8") === chosen("windows-1252");
}
