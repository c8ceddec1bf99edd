export type CsvValue = string | number | undefined;

const FORMULA_START = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** A signed number or amount, or the dashes that stand for "none". */
const PLAIN_NUMBER = /^(?:[+-] ?\p{Sc}?\d[\d.,]*(?:e[+-]?\d+)? ?[%\p{Sc}]?|-+|\+)$/iu;
/** It names no cell and no function. */
const DIGITS_ONLY = /^\+[\d \u00a0()./-]+$/;
/** Two numbers with no operator between them, as in `+40 721 000 000`. `+1-555-0100` would be worked out as a sum. */
const NO_SUM = /\d[ \u00a0]+[\d(]|\)[ \u00a0]*\d/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const CONTROL = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;
/** Semicolons and tabs too: a spreadsheet that splits on them would start a new cell there. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

export function looksLikeFormula(text: string): boolean {
  return FORMULA_START.test(text) && !PLAIN_NUMBER.test(text) && !(DIGITS_ONLY.test(text) && NO_SUM.test(text));
}

/** A value as a spreadsheet should see it: text that it would run as a formula gets a leading apostrophe. */
export function cellText(value: CsvValue): string {
  const text = String(value ?? "").replace(CONTROL, " ");
  return looksLikeFormula(text) ? `'${text}` : text;
}

/** One CSV record, with its line feed. Where semicolons part the cells, numbers have a decimal comma. */
export function csvLine(values: readonly CsvValue[], separator = ","): string {
  const cells = values.map((value) => {
    if (typeof value === "number") return separator === ";" ? String(value).replace(".", ",") : String(value);
    const text = cellText(value);
    return NEEDS_QUOTES.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${cells.join(separator)}\n`;
}
