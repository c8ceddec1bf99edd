export type CsvValue = string | number | undefined;

const FORMULA_START = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const PLAIN_NUMBER = /^[+-]?\d+(?:[.,]\d+)?$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const CONTROL = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;
/** Semicolons and tabs too: a spreadsheet that splits on them would start a new cell there. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

export function looksLikeFormula(text: string): boolean {
  return FORMULA_START.test(text) && !PLAIN_NUMBER.test(text);
}

/** A value as a spreadsheet should see it: text that it would run as a formula gets a leading apostrophe. */
export function cellText(value: CsvValue): string {
  const text = String(value ?? "").replace(CONTROL, " ");
  return looksLikeFormula(text) ? `'${text}` : text;
}

/** One CSV record, with its line feed. */
export function csvLine(values: readonly CsvValue[]): string {
  const cells = values
    .map(cellText)
    .map((text) => (NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text));
  return `${cells.join(",")}\n`;
}
