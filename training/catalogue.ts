import { packStrings } from "../dist/core/features/packed-strings.js";
import type { CatalogueState, LexicalField } from "../dist/core/model/catalogue.js";
import { readTsv } from "./read-tsv.js";

export function buildCatalogue(fields: readonly LexicalField[]): CatalogueState {
  const [header = [], ...rows] = readTsv("topics.tsv");
  const idsOf = (cell = ""): string[] => cell.split(",").filter(Boolean);
  const names = (row: readonly string[]): string[] => row.slice(1, header.indexOf("iab3"));
  const topics = rows.map((row) => ({
    id: row[0]!,
    names: names(row),
    iab3: idsOf(row[header.indexOf("iab3")]),
    iab1: idsOf(row[header.indexOf("iab1")]),
  }));
  const fieldLanguages = [...new Set(fields.map(({ language }) => language))];
  const terms = new Map(fields.map((field) => [`${field.topic} ${field.language}`, field.terms.join("\n")]));
  const packed = packStrings(
    topics.flatMap(({ id }) => fieldLanguages.map((language) => terms.get(`${id} ${language}`) ?? "")),
  );
  return { topics, nameLanguages: names(header), fieldLanguages, fields: packed };
}
