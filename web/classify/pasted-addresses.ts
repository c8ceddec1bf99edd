import { webUrl } from "../text/addresses.js";

/** Quotes, brackets, bullets and invisible marks that come along when an address is copied. */
const OPENING = /^[\s"'`<([*•\p{Pi}\p{Pf}„\p{Cf}]+/u;
const CLOSING = /["'`>\]\p{Pi}\p{Pf}\p{Cf}\s,;]/u;
const LIST_MARK = /^\s*(?:\d+[.)]|[-*•–])\s+/;
/** A comma inside an address stays there, unless another address plainly follows. */
const BETWEEN_ADDRESSES = /\s+|[,;](?=["']?https?:\/\/)/i;
/** The names of files and programs read like hosts, but no domain ends so. */
const FILE_NAME =
  /^[^/:?#]+\.(?:[jt]sx?|json|x?html?|php|aspx?|css|txt|csv|pdf|docx?|xlsx?|exe|jpe?g|png|gif|mp[34])$/i;
/** A list may have a heading and a few notes. */
const LEAST_SHARE_OF_LINES = 2 / 3;
const LONGEST_ADDRESS = 16_384;

export interface PastedAddresses {
  urls: string[];
  /** Lines that hold none. */
  skipped: number;
}

/** The addresses of a text that is one, a list of them, or rows of a table. Undefined for prose. */
export function pastedAddresses(text: string): PastedAddresses | undefined {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const found = lines.map((line) => addressesOfLine(line.replace(LIST_MARK, ""), lines.length > 1));
  const skipped = found.filter((urls) => urls.length === 0).length;
  const hasHeading = found[0]?.length === 0 && lines[0]!.includes("\t");
  const rows = lines.length - Number(hasHeading);
  const held = lines.length - skipped;
  return held > 0 && held >= rows * LEAST_SHARE_OF_LINES ? { urls: [...new Set(found.flat())], skipped } : undefined;
}

export function isFileName(address: string): boolean {
  return FILE_NAME.test(address);
}

function addressesOfLine(line: string, isRow: boolean): string[] {
  const words = line.split(BETWEEN_ADDRESSES).flatMap(splitHosts).map(unwrap).filter(Boolean);
  const isTabbed = line.includes("\t");
  if (!isTabbed && words.every(isAddress)) return words;
  // In a single line, commas are more likely a sentence's than a table's.
  const cells = isTabbed ? line.split("\t") : isRow ? line.split(/[,;|]/) : [];
  return cells.map(unwrap).filter((cell) => isAddress(cell) && !isFileName(cell));
}

/** As in `a.org,b.org`. */
function splitHosts(word: string): string[] {
  return /^[^/?#]*[,;]/.test(word) ? word.split(/[,;]/) : [word];
}

function isAddress(text: string): boolean {
  return text.length <= LONGEST_ADDRESS && !/\s/.test(text) && webUrl(text) !== undefined;
}

function unwrap(text: string): string {
  const opened = text.replace(OPENING, "");
  let end = opened.length;
  while (end > 0 && (CLOSING.test(opened[end - 1]!) || (opened[end - 1] === ")" && text.startsWith("(")))) end--;
  return opened.slice(0, end);
}
