import { FIRST_OWN_FORMAT, type NumberFormat } from "../../sources/workbook/sheet-cell.js";
import { WORKBOOK_MARK } from "./whole-file.js";

export const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMESPACES = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${RELATIONS}"`;
export const SHEET = "xl/worksheets/sheet1.xml";

/** Places in `cellXfs` below. A quoted cell stays text even when someone edits it. */
export const STYLES = { heading: 1, quoted: 2, link: 3 };
/** Excel refuses a workbook with many more of either. */
const [MOST_FORMATS, MOST_LINKS, LINK_LENGTH] = [200, 65_530, 2079];

const relations = (targets: [type: string, target: string][], more = ""): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([type, to], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${to}"${more}/>`)
    .join("")}</Relationships>`;
const typed = (part: string, type: string): string =>
  `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`;

/** The parts of a workbook that its cells do not change. The libraries that write one hold every row in memory. */
export const FIXED_PARTS: Record<string, string> = {
  [WORKBOOK_MARK]: `<Properties xmlns="${SCHEMAS}/officeDocument/2006/extended-properties"><Application>webtaxon</Application></Properties>`,
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${typed(WORKBOOK_MARK, "extended-properties")}${typed("xl/workbook.xml", "spreadsheetml.sheet.main")}
${typed("xl/styles.xml", "spreadsheetml.styles")}${typed(SHEET, "spreadsheetml.worksheet")}</Types>`,
  "_rels/.rels": relations([
    ["officeDocument", "xl/workbook.xml"],
    ["extended-properties", WORKBOOK_MARK],
  ]),
  "xl/_rels/workbook.xml.rels": relations([
    ["worksheet", "worksheets/sheet1.xml"],
    ["styles", "styles.xml"],
  ]),
  "xl/workbook.xml": `<workbook ${NAMESPACES}><sheets><sheet name="Results" sheetId="1" r:id="rId1"/></sheets></workbook>`,
};

export const SHEET_START = `${XML}<worksheet ${NAMESPACES}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>`;

/** Gathers the number formats and the links of a sheet's cells, which are written after its rows. */
export class SheetExtras {
  readonly #styles = new Map<NumberFormat, number>();
  readonly #links: { place: string; link: string }[] = [];

  /** Undefined where there is no room for another. */
  styleOf(format: NumberFormat): number | undefined {
    const styles = this.#styles;
    if (!styles.has(format) && styles.size < MOST_FORMATS) styles.set(format, STYLES.link + 1 + styles.size);
    return styles.get(format);
  }

  /** Says whether there was room for it. */
  addLink(place: string, given: string): boolean {
    const link = URL.canParse(given) ? new URL(given).href : "";
    const fits = link !== "" && link.length <= LINK_LENGTH && this.#links.length < MOST_LINKS;
    if (fits) this.#links.push({ place, link });
    return fits;
  }

  sheetEnd(): string {
    const links = this.#links.map(({ place }, at) => `<hyperlink ref="${place}" r:id="rId${at + 1}"/>`).join("");
    return `</sheetData>${links && `<hyperlinks>${links}</hyperlinks>`}</worksheet>`;
  }

  parts(): Record<string, string> {
    const links = this.#links.map(({ link }): [string, string] => ["hyperlink", attributeText(link)]);
    return {
      "xl/styles.xml": stylesXml([...this.#styles.keys()]),
      ...(links.length > 0 && { "xl/worksheets/_rels/sheet1.xml.rels": relations(links, ' TargetMode="External"') }),
    };
  }
}

function stylesXml(formats: readonly NumberFormat[]): string {
  const ids = formats.map((format, at) => (typeof format === "number" ? format : FIRST_OWN_FORMAT + at));
  const own = formats.flatMap((format, at) =>
    typeof format === "number" ? [] : `<numFmt numFmtId="${ids[at]}" formatCode="${attributeText(format)}"/>`,
  );
  const font = (look = ""): string => `<font>${look}<sz val="11"/><name val="Calibri"/></font>`;
  return `<styleSheet ${NAMESPACES}>${own.length > 0 ? `<numFmts count="${own.length}">${own.join("")}</numFmts>` : ""}
<fonts count="3">${font()}${font("<b/>")}${font("<u/>")}</fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${STYLES.link + 1 + ids.length}"><xf numFmtId="0" xfId="0"/><xf numFmtId="0" xfId="0" fontId="1" applyFont="1" quotePrefix="1"/>
<xf numFmtId="0" xfId="0" quotePrefix="1"/><xf numFmtId="0" xfId="0" fontId="2" applyFont="1" quotePrefix="1"/>
${ids.map((id) => `<xf numFmtId="${id}" xfId="0" applyNumberFormat="1"/>`).join("")}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;
}

function attributeText(text: string): string {
  return text.replace(/[^ -\ufffd]/g, "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
