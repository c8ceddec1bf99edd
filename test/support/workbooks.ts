import { strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook around the XML of one sheet. Its styles are 1 `00000`, 2 `hh:mm`, 3 a date with time, and 4 `0.0%`. */
export function rawWorkbook(sheet: string, { links = [] as string[], strings = "", settings = "" } = {}) {
  const relations = (targets: string[][]) =>
    `<Relationships>${targets.map(([type, to], at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${to}"/>`).join("")}</Relationships>`;
  const styles = [0, 164, 20, 22, 165].map((id) => `<xf numFmtId="${id}"/>`).join("");
  const parts = {
    "xl/workbook.xml": `<workbook>${settings}<sheets><sheet name="One" r:id="r0"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([["worksheet", "/xl/worksheets/a.xml"]]),
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="0.0%"/></numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
    "xl/worksheets/a.xml": `<worksheet>${sheet}</worksheet>`,
    "xl/worksheets/_rels/a.xml.rels": relations(links.map((link) => ["hyperlink", link])),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

export const textCell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

/** Each row of `contactsWorkbook` as a spreadsheet shows it, but for its company. */
export const CONTACT = {
  Phone: "+40 721 000 000",
  Opens: "09:30",
  Zip: "00123",
  Code: "00123",
  Share: "12.5%",
  Note: "=1+1",
  Status: " paid ",
};

/** A table whose addresses stand behind the names "Firm 1", "Firm 2" and so on. */
export function contactsWorkbook(urls: string[]) {
  const header = ["Company", ...Object.keys(CONTACT)].map(textCell).join("");
  const rest = `${textCell(CONTACT.Phone)}<c s="2"><v>0.39583333333333331</v></c><c s="1"><v>123</v></c>${textCell("00123")}
    <c s="4"><v>0.125</v></c>${textCell(CONTACT.Note)}${textCell(CONTACT.Status)}`;
  const rows = urls.map((_, at) => `<row>${textCell(`Firm ${at + 1}`)}${rest}</row>`).join("");
  const links = urls.map((_, at) => `<hyperlink ref="A${at + 2}" r:id="r${at}"/>`).join("");
  return rawWorkbook(`<sheetData><row>${header}</row>${rows}</sheetData><hyperlinks>${links}</hyperlinks>`, {
    links: urls,
  });
}

/** The rows of a workbook by its header, as another program reads them. */
export async function sheetOf(bytes: Buffer) {
  const [header, ...rows] = (await readWorkbook(bytes))[0]!.data;
  return rows.map((row) => Object.fromEntries(header!.map((name, at) => [name, row[at]])));
}
