import type { Cell } from "./sheet-cell.js";
import { type Attribute, walkXml } from "./walk-xml.js";

/** The rows that have content, by their number from 1. A blank cell is a hole. */
export type SheetRows = Map<number, (Cell | undefined)[]>;

/** What a sheet's cells refer to. */
export interface SheetContext {
  strings: readonly string[];
  /** For each style. */
  numberReaders: readonly ((number: number) => Cell)[];
  /** By the id of their relation. */
  links: ReadonlyMap<string, string>;
  /** Is told how many rows and columns the content spans so far, and throws if that is too many. */
  checkExtent(rows: number, columns: number): void;
}

/** Only an address that is written out: the formulas of a workbook are never worked out. */
const LINK_FORMULA = /^\s*=?\s*HYPERLINK\(\s*"([^"]+)"\s*(?:\)|[,;]\s*(?:"((?:[^"]|"")*)"\s*\))?)/i;
/** Any other kind may open a file or a program. */
const SAFE_LINK = /^(?:https?:\/\/|mailto:|tel:)/i;

export async function readSheet(part: Buffer | undefined, context: SheetContext): Promise<SheetRows> {
  const rows: SheetRows = new Map();
  const inline = new RichText();
  let [row, column, height, width] = [0, 0, 0, 0];
  let cell = { type: "n", style: 0, stored: "", formula: "" };
  /** A link covers a range, but no more cells in all than the sheet has. */
  let linksLeft = 0;

  function addCell(): void {
    const match = cell.formula === "" ? null : LINK_FORMULA.exec(cell.formula);
    const value = storedValue(cell.type, cell.type === "inlineStr" ? inline.take() : cell.stored, cell.style, context);
    // A program that cannot work formulas out leaves their values empty, or 0.
    const content = match ? withLink(value || (match[2]?.replaceAll('""', '"') ?? match[1]!), match[1]!) : value;
    if (content === "") return;
    height = Math.max(height, row);
    width = Math.max(width, column);
    context.checkExtent(height, width);
    if (!rows.has(row)) rows.set(row, []);
    rows.get(row)![column - 1] = content;
  }

  function addLink(attribute: Attribute): void {
    const target = context.links.get(attribute("id") ?? "");
    const [first, last = first] = (attribute("ref") ?? "").split(":").map(placeOf);
    if (!target || !first || !last) return;
    const fragment = attribute("location");
    const link = fragment && !target.includes("#") ? `${target}#${fragment}` : target;
    for (let at = first.row; at <= Math.min(last.row, height) && linksLeft > 0; at++) {
      const cells = rows.get(at) ?? [];
      const end = Math.min(last.column, cells.length);
      linksLeft -= Math.max(1, end - first.column + 1);
      for (let index = first.column - 1; index < end; index++) cells[index] &&= withLink(cells[index]!, link);
    }
  }

  await walkXml(part, {
    open(name, attribute): void {
      if (name === "row") [row, column] = [Number(attribute("r")) || row + 1, 0];
      else if (name === "c") {
        ({ row, column } = placeOf(attribute("r") ?? "") ?? { row, column: column + 1 });
        cell = { type: attribute("t") ?? "n", style: Number(attribute("s") ?? 0), stored: "", formula: "" };
      } else if (name === "hyperlinks") linksLeft ||= 2 * height * width;
      else if (name === "hyperlink") addLink(attribute);
      else inline.open(name);
    },
    close(name, text): void {
      if (name === "v") cell.stored = text;
      else if (name === "f") cell.formula = text;
      else if (name === "c") addCell();
      else inline.close(name, text);
    },
  });
  return rows;
}

/** The texts that cells refer to by number. */
export async function readSharedStrings(part: Buffer | undefined): Promise<string[]> {
  const strings: string[] = [];
  const text = new RichText();
  await walkXml(part, {
    open: (name) => text.open(name),
    close: (name, piece) => (name === "si" ? strings.push(text.take()) : text.close(name, piece)),
  });
  return strings;
}

/** Joins the runs of a text, without the readings that Japanese sets above them. */
class RichText {
  #text = "";
  #isReading = false;

  open(name: string): void {
    if (name === "rPh") this.#isReading = true;
  }

  close(name: string, text: string): void {
    if (name === "rPh") this.#isReading = false;
    else if (name === "t" && !this.#isReading) this.#text += text;
  }

  take(): string {
    const text = unescaped(this.#text);
    this.#text = "";
    return text;
  }
}

function storedValue(type: string, stored: string, style: number, { strings, numberReaders }: SheetContext): Cell {
  if (stored === "" || type === "inlineStr") return stored;
  if (type === "s") return strings[Number(stored)] ?? "";
  if (type === "b") return stored === "1" || stored === "true";
  const number = type === "n" ? Number(stored) : Number.NaN;
  return Number.isFinite(number) ? (numberReaders[style]?.(number) ?? number) : unescaped(stored);
}

function withLink(cell: Cell, target: string): Cell {
  const link = target.trim().replace(/^www\./i, "http://$&");
  if (!SAFE_LINK.test(link)) return cell;
  return typeof cell === "object" ? { ...cell, link } : { value: cell, text: String(cell), link };
}

/** `B7` is row 7 and column 2. */
function placeOf(reference: string): { row: number; column: number } | undefined {
  if (!/^[A-Z]{1,7}[1-9]\d*$/.test(reference)) return undefined;
  const place = { row: 0, column: 0 };
  for (let at = 0; at < reference.length; at++) {
    const code = reference.charCodeAt(at);
    if (code > 64) place.column = place.column * 26 + code - 64;
    else place.row = place.row * 10 + code - 48;
  }
  return place;
}

/** What XML has no room for is written as `_x0001_`. */
function unescaped(text: string): string {
  if (!text.includes("_")) return text;
  return text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
