import { setImmediate as nextTurn } from "node:timers/promises";
import { decodeXML } from "entities/decode";

const TURN_BYTES = 256 * 1024;
const [SPACE, BANG, QUOTE, APOSTROPHE, SLASH, COLON, EQUALS, TAG_END, QUESTION] = Buffer.from(" !\"'/:=>?");
/** Of one tag: far more than any has. */
const MOST_QUOTES = 2000;
const NEEDS_DECODING = /[&\r\x80-\xff]/;
const CDATA = "<![CDATA[";

/** Gives one of the element's attributes. */
export type Attribute = (name: string) => string | undefined;

/** Names come without their prefixes, which each program that writes workbooks chooses for itself. */
interface XmlVisitor {
  open(name: string, attribute: Attribute): void;
  /** `text` is what has stood since the last opening tag. */
  close?(name: string, text: string): void;
}

/** Goes through a part of a workbook without building its tree, and lets a server answer others meanwhile. */
export async function walkXml(part: Buffer | undefined, visitor: XmlVisitor): Promise<void> {
  if (!part) return;
  const walker = new XmlWalker(part, visitor);
  while (walker.walkOn()) await nextTurn();
}

/** Makes strings only of what is asked for: a general parser spends most of a sheet on attributes that no one reads. */
class XmlWalker {
  /** A character for each byte, so that plain text is a slice of it. */
  readonly #xml: string;
  readonly #open: string[] = [];
  /** Where each value of the latest tag has its two quotes. */
  readonly #quotes: number[] = [];
  #quoteCount = 0;
  #text = "";
  #at = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly visitor: XmlVisitor,
  ) {
    this.#xml = bytes.toString("latin1");
  }

  /** Walks some way, and tells whether more is left. */
  walkOn(): boolean {
    for (const pause = this.#at + TURN_BYTES; this.#at < pause; ) {
      const start = this.#xml.indexOf("<", this.#at);
      if (start < 0 && this.#open.length > 0) throw new Error("its XML is cut short");
      if (start < 0) return false;
      if (start > this.#at) this.#text += this.#decoded(this.#at, start);
      const first = this.bytes[start + 1];
      this.#at = first === BANG || first === QUESTION ? this.#readAside(start) : this.#readTag(start);
    }
    return true;
  }

  /** A comment, a declaration or literal text. Like `#readTag`, it returns where it ends. */
  #readAside(start: number): number {
    const isLiteral = this.#xml.startsWith(CDATA, start);
    const closing = isLiteral ? "]]>" : this.#xml.startsWith("<!--", start) ? "-->" : ">";
    const end = this.#xml.indexOf(closing, start);
    if (end < 0) throw new Error("its XML is cut short");
    if (isLiteral) this.#text += this.bytes.toString("utf8", start + CDATA.length, end);
    return end + closing.length;
  }

  #readTag(start: number): number {
    const { bytes } = this;
    const isClosing = bytes[start + 1] === SLASH;
    let nameStart = start + (isClosing ? 2 : 1);
    let at = nameStart;
    for (let byte = bytes[at]!; byte > SPACE! && byte !== SLASH && byte !== TAG_END; byte = bytes[++at]!) {
      if (byte === COLON) nameStart = at + 1;
    }
    const name = this.#xml.slice(nameStart, at);
    const end = this.#passAttributes(at);
    if (!isClosing) {
      this.#text = "";
      this.#open.push(name);
      this.visitor.open(name, this.#attribute);
    }
    if (isClosing || bytes[end - 1] === SLASH) {
      if (this.#open.pop() !== name) throw new Error("the tags of its XML do not match");
      this.visitor.close?.(name, this.#text);
    }
    return end + 1;
  }

  #passAttributes(start: number): number {
    const { bytes } = this;
    let count = 0;
    let quote = 0;
    for (let at = start; at < bytes.length; at++) {
      const byte = bytes[at]!;
      if (quote === 0 ? byte === QUOTE || byte === APOSTROPHE : byte === quote) {
        quote = quote === 0 ? byte : 0;
        if (count === MOST_QUOTES) throw new Error("a tag of its XML has too many attributes");
        this.#quotes[count++] = at;
      } else if (byte === TAG_END && quote === 0) {
        this.#quoteCount = count;
        return at;
      }
    }
    throw new Error("its XML is cut short");
  }

  readonly #attribute: Attribute = (name) => {
    const { bytes } = this;
    for (let index = 0; index < this.#quoteCount; index += 2) {
      const opening = this.#quotes[index]!;
      let at = opening - 1;
      while (bytes[at] === EQUALS || bytes[at]! <= SPACE!) at--;
      let left = name.length;
      for (; left > 0 && bytes[at] === name.charCodeAt(left - 1); at--) left--;
      if (left > 0 || (bytes[at]! > SPACE! && bytes[at] !== COLON)) continue;
      const isNamespace = bytes[at] === COLON && this.#xml.endsWith("xmlns:", at + 1);
      if (!isNamespace) return this.#decoded(opening + 1, this.#quotes[index + 1]!);
    }
    return undefined;
  };

  #decoded(start: number, end: number): string {
    const plain = this.#xml.slice(start, end);
    if (!NEEDS_DECODING.test(plain)) return plain;
    return decodeXML(this.bytes.toString("utf8", start, end).replace(/\r\n?/g, "\n"));
  }
}
