import { posix } from "node:path";
import { WebtaxonError } from "../../core/errors.js";
import { unsupportedFormat } from "../failed-item.js";
import { MAX_SHEET_CELLS } from "../limits.js";
import { readSharedStrings, readSheet, type SheetContext, type SheetRows } from "./read-sheet.js";
import { FIRST_OWN_FORMAT, type NumberFormat, numberReader } from "./sheet-cell.js";
import { SAVE_AS_CSV, unpackWorkbook } from "./unpack-workbook.js";
import { walkXml } from "./walk-xml.js";

export interface Sheet {
  name: string;
  rows: SheetRows;
}

type Parts = ReadonlyMap<string, Buffer>;

interface Relation {
  id: string;
  /** The last step of its type, such as `styles`. */
  kind: string;
  target: string;
}

/** The libraries that read workbooks hide either number formats or links, or build the whole file as a tree. */
export async function readWorkbook(zip: Buffer): Promise<Sheet[]> {
  const parts = unpackWorkbook(zip);
  const book = [...parts.keys()].find((name) => /(?:^|\/)workbook\.xml$/.test(name));
  if (book === undefined) {
    const remedy = "Save a spreadsheet as .xlsx or CSV; unpack an archive and name the folder.";
    throw unsupportedFormat("a zip archive but no .xlsx workbook", remedy);
  }
  const relations = await relationsOf(book, parts);
  const pathOf = ({ target }: Relation): string => posix.resolve("/", posix.dirname(book), target).slice(1);
  const partOf = (kind: string): Buffer | undefined =>
    parts.get(pathOf(relations.find((one) => one.kind === kind) ?? { id: "", kind, target: `${kind}.xml` }));
  const paths = new Map(relations.map((relation) => [relation.id, pathOf(relation)]));

  /** By path, so that no sheet is read twice. */
  const names = new Map<string, string>();
  let isFrom1904 = false;
  await walkXml(parts.get(book), {
    open(name, attribute): void {
      if (name === "workbookPr") isFrom1904 ||= ["1", "true"].includes(attribute("date1904") ?? "");
      if (name === "sheet") names.set(paths.get(attribute("id") ?? "") ?? "", attribute("name") ?? "");
    },
  });
  const strings = await readSharedStrings(partOf("sharedStrings"));
  const numberReaders = await readStyles(partOf("styles"), isFrom1904);

  const sheets: Sheet[] = [];
  let spanned = 0;
  for (const [path, name] of names) {
    if (!parts.has(path)) throw new Error(`its sheet "${name}" is missing`);
    const before = spanned;
    const checkExtent = (rows: number, columns: number): void => {
      spanned = before + rows * columns;
      if (spanned > MAX_SHEET_CELLS) throw tooManyCells();
    };
    const outward = (await relationsOf(path, parts)).filter(({ kind }) => kind === "hyperlink");
    const links = new Map(outward.map(({ id, target }) => [id, target]));
    sheets.push({ name, rows: await readSheet(parts.get(path), { strings, numberReaders, links, checkExtent }) });
  }
  return sheets;
}

async function relationsOf(path: string, parts: Parts): Promise<Relation[]> {
  const relations: Relation[] = [];
  await walkXml(parts.get(posix.join(posix.dirname(path), "_rels", `${posix.basename(path)}.rels`)), {
    open(name, attribute): void {
      if (name !== "Relationship") return;
      const [id = "", type = "", target = ""] = ["Id", "Type", "Target"].map(attribute);
      relations.push({ id, kind: posix.basename(type), target });
    },
  });
  return relations;
}

async function readStyles(part: Buffer | undefined, isFrom1904: boolean): Promise<SheetContext["numberReaders"]> {
  const codes = new Map<number, string>();
  const formats: NumberFormat[] = [];
  let list = "";
  await walkXml(part, {
    open(name, attribute): void {
      if (["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].includes(name)) list = name;
      const id = Number(attribute("numFmtId") ?? 0);
      if (list === "numFmts" && name === "numFmt") codes.set(id, attribute("formatCode") ?? "");
      if (list === "cellXfs" && name === "xf") formats.push(codes.get(id) ?? (id < FIRST_OWN_FORMAT ? id : 0));
    },
  });
  const readers = new Map([...new Set(formats)].map((format) => [format, numberReader(format, isFrom1904)]));
  return formats.map((format) => readers.get(format)!);
}

function tooManyCells(): WebtaxonError {
  const problem = `The workbook spans more than ${MAX_SHEET_CELLS.toLocaleString("en")} cells, blank ones included.`;
  return new WebtaxonError("input-too-large", problem, { remedy: SAVE_AS_CSV });
}
