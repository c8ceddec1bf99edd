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
      open(localName(name), (wanted) => {
        const all = attributes() || {};
        const value = all[wanted] ?? Object.entries(all).find(([other]) => localName(other) === wanted)?.[1];
        return value && decodeXML(value);
      });
    })
    .on("text", (piece) => (text += decodeXML(piece.replace(/\r\n?/g, "\n"))))
    .on("cdata", (piece) => (text += piece))
    .on("closeTag", (name) => close?.(localName(name), text));
  const decoder = new TextDecoder();
  for (let start = 0; start < part.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(part.subarray(start, start + CHUNK_BYTES), { stream: true }));
    await nextTurn();
  }
  parser.end();
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
