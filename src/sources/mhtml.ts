import { WebtaxonError } from "../core/errors.js";
import { parseAddress } from "../core/page/address.js";
import { MAX_HEADER_BYTES } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import type { Item } from "./source.js";
import { headerEnd, parseHeaders } from "./warc-records.js";

/** Quoted-printable takes three characters for a byte, and breaks its lines. */
const MOST_EXPANSION = 3.2;

interface Part {
  headers: Map<string, string>;
  /** As Latin-1. */
  body: string;
}

/**
 * A page saved as one file: its first HTML part, since the others are frames and images. A mail library would join
 * them all, and decode them without a look at their `<meta charset>`.
 */
export async function* readMhtml(file: OpenFile): AsyncGenerator<Item> {
  const bytes = await file.bytes.read(Math.ceil(file.maxBytes * MOST_EXPANSION) + MAX_HEADER_BYTES);
  const message = partOf(bytes.toString("latin1"));
  const boundary = /boundary=(?:"([^"]+)"|([^\s;]+))/i.exec(message.headers.get("content-type") ?? "");
  const parts = boundary
    ? message.body
        .split(`--${boundary[1] ?? boundary[2]}`)
        .slice(1)
        .map(partOf)
    : [message];
  const page = parts.find(({ headers }) => /^(?:text\/|application\/x)html/i.test(headers.get("content-type") ?? ""));
  if (!page) {
    throw new WebtaxonError("damaged-input", "The MHTML file holds no HTML page.", { remedy: "Save the page again." });
  }
  const html = contentOf(page);
  const url = page.headers.get("content-location") ?? message.headers.get("snapshot-content-location") ?? "";
  const isCut = html.length > file.maxBytes || (boundary !== null && page === parts.at(-1));
  file.storedDone = file.entry.size ?? 0;
  yield {
    row: {
      id: file.entry.name,
      ...(parseAddress(url)?.bare === false && { url }),
      html: html.subarray(0, file.maxBytes),
    },
    contentType: page.headers.get("content-type"),
    ...(isCut && { truncated: true }),
  };
}

function partOf(text: string): Part {
  const end = Math.max(headerEnd(Buffer.from(text.slice(0, MAX_HEADER_BYTES), "latin1")), 0);
  return { headers: parseHeaders(`\n${text.slice(0, end)}`), body: text.slice(end) };
}

function contentOf({ headers, body }: Part): Buffer {
  const encoding = headers.get("content-transfer-encoding")?.toLowerCase();
  if (encoding !== "quoted-printable") return Buffer.from(body, encoding === "base64" ? "base64" : "latin1");
  const byteOf = (_: string, hex?: string): string => (hex ? String.fromCharCode(Number.parseInt(hex, 16)) : "");
  return Buffer.from(body.replace(/=(?:([\da-f]{2})|\r?\n)/gi, byteOf), "latin1");
}
