import { setImmediate as nextTurn } from "node:timers/promises";
import { decodeXML } from "entities/decode";
import { Parser } from "saxen";

const CHUNK_BYTES = 256 * 1024;

/** Gives one of the element's attributes. */
export type Attribute = (name: string) => string | undefined;

/** Names come without their prefixes, which each program that writes workbooks chooses for itself. */
interface XmlVisitor {
  open(name: string, attribute: Attribute): void;
  /** `text` is what has stood since the last tag. */
  close?(name: string, text: string): void;
}

/** Goes through a part of a workbook without building its tree, and lets a server answer others meanwhile. */
export async function walkXml(part: Buffer | undefined, { open, close }: XmlVisitor): Promise<void> {
  if (!part) return;
  let text = "";
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      text = "";
      open(localName(name), (wanted) => attributeOf(attributes() || {}, wanted));
    })
    .on("text", (piece) => (text += decoded(piece.includes("\r") ? piece.replace(/\r\n?/g, "\n") : piece)))
    .on("cdata", (piece) => (text += piece))
    .on("closeTag", (name) => close?.(localName(name), text));
  const decoder = new TextDecoder();
  for (let start = 0; start < part.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(part.subarray(start, start + CHUNK_BYTES), { stream: true }));
    await nextTurn();
  }
  parser.end();
}

function attributeOf(attributes: Record<string, string>, wanted: string): string | undefined {
  let value = attributes[wanted];
  for (const name in attributes) if (value === undefined && localName(name) === wanted) value = attributes[name];
  return value && decoded(value);
}

function decoded(text: string): string {
  return text.includes("&") ? decodeXML(text) : text;
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
