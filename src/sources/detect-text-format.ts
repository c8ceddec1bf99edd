import { looksLikeAddress } from "../core/page/address.js";
import { isHeaderName } from "./column-names.js";
import { decodeLoosely } from "./decode-text.js";
import { unsupportedFormat } from "./failed-item.js";
import { SAMPLE_ROWS, SNIFF_BYTES } from "./limits.js";
import type { InputFormat, SourceOptions } from "./source.js";
import { listedAddress } from "./url-list.js";

const HTML_START = /^<[!?a-z]/i;
/** As after the mail or HTTP headers that old collections keep above each page. */
const HTML_LATER = /^\s*<(?:!doctype html|html|head|title|body)\b/im;
const SEPARATORS = /[\t,;|]/;

/** What kind of text a file without a telling name holds. */
export function detectTextFormat(head: Buffer, named: InputFormat | undefined, options: SourceOptions): InputFormat {
  const text = decodeLoosely(head, options.encoding).trimStart();
  if (text.slice(0, 1024).split("\0").length > 3) {
    throw unsupportedFormat("binary data", "If it is UTF-16 text without a byte-order mark, add --encoding utf-16le.");
  }
  const all = text.split(/[\r\n]+/);
  if (head.length === SNIFF_BYTES && all.length > 1) all.pop();
  const lines = all.filter((line) => /^\s*[^\s#]/.test(line)).slice(0, SAMPLE_ROWS);

  const rules = lines.filter((line) => !line.startsWith("!"));
  if (/^\[(?:adblock|ublock|adguard)/i.test(text) || isMost(rules, (line) => /^(?:@@)?\|\|[\w*]\S*$/.test(line)))
    return "adblock";
  if (/^\[\s*(?:[{"]|\]\s*$)|^\{[ \t]*[\r\n]\s*"/.test(text)) return "json";
  if (named === "json" || /^\{\s*"/.test(text) || isMost(lines, (line) => /^\{".*\}\s*$/.test(line))) return "jsonl";
  if (HTML_START.test(text) && !looksLikeAddress(lines[0] ?? "")) return "html";
  if (hasHeader(lines, options)) return "csv";
  if (isMost(lines, beginsWithAddress)) return "urls";
  if (isMost(lines, (line) => line.split(SEPARATORS, 50).some(looksLikeAddress))) return "csv";
  if (lines.length === 0 && (named === undefined || text !== "")) return "urls";
  return named === undefined && HTML_LATER.test(text) ? "html" : "text";
}

/** A remark after the address makes a bad line in a list, which is reported; it does not make the file a document. */
function beginsWithAddress(line: string): boolean {
  const address = listedAddress(line);
  return !/[\t;|]/.test(address) && looksLikeAddress(address.split(" ", 1)[0]!);
}

function isMost(lines: string[], test: (line: string) => boolean): boolean {
  const passed = lines.filter(test).length;
  return passed > 0 && passed * 2 >= lines.length;
}

/** Short names, one of them known, above a row that is separated too: prose may begin "Host, chef and author". */
function hasHeader([first = "", second]: string[], options: SourceOptions): boolean {
  const cells = first.split(SEPARATORS).map((cell) => cell.replaceAll('"', "").trim());
  const areNames = cells.length > 1 && cells.every((cell) => cell.split(" ").length <= 4 && !/[.!]$/.test(cell));
  const isTable = areNames && second !== undefined && (/^"|[\t,;|]/.test(second) || looksLikeAddress(second));
  return isTable && (options.textColumn !== undefined || cells.some((cell) => isHeaderName(cell, options)));
}
