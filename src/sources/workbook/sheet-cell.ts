import { format as formatted, getFormatInfo, isValidFormat } from "numfmt";

/** A format's code, or the number of one that is built in and follows the reader's locale. */
export type NumberFormat = string | number;

/** What a workbook knows of a cell besides its value, so that another workbook can show it alike. Plain data. */
export interface SheetCell {
  /** The cell where there are no formats, as in CSV. */
  text: string;
  /** As stored: a date or a time is a count of days. */
  number?: number;
  format?: NumberFormat;
  link?: string;
}

/** Most cells are a bare value. */
export type Cell = string | number | boolean | (SheetCell & { value: unknown });

export const DAY_MS = 86_400_000;
/** Excel's number for 1 January 1970. Before its day 61 it counts a leap day that never was. */
export const [EPOCH_DAY, FIRST_TRUE_DAY] = [25_569, 61];
const [LAST_DAY, DAYS_TO_1904] = [2_958_465, 1462];
/** Formats with lower numbers are built in. */
export const FIRST_OWN_FORMAT = 164;
/** Excel's own limit. */
const CODE_LENGTH = 255;

/** The built-in formats of times and dates (ECMA-376, part 1, 18.8.30). Those from 27 to 58 are East Asian. */
const BUILT_IN_TIMES = new Map([
  [18, "h:mm AM/PM"],
  [19, "h:mm:ss AM/PM"],
  [20, "hh:mm"],
  [21, "hh:mm:ss"],
  [32, "hh:mm"],
  [33, "hh:mm:ss"],
  [45, "mm:ss"],
  [46, "[h]:mm:ss"],
  [47, "mm:ss.0"],
]);
const BUILT_IN_DATES = [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58];

/** Digits that a format has padded or set in a pattern, as in a postcode or a phone number. */
const CODE_LIKE = /^[\d ()+/-]+$|^[^\d.,]*0\d+$/;

/** Makes the cells of the numbers that have one format. */
export function numberReader(format: NumberFormat, isFrom1904: boolean): (number: number) => Cell {
  const code = codeOf(format);
  if (format === 0 || (typeof format === "string" && code === undefined)) return (number) => number;
  const plain = (number: number): Cell => ({ value: number, text: String(number), number, format });
  if (code === undefined) return plain;
  const shown = (number: number): string => formatted(code, number, { nbsp: false, throws: false }).trim();
  const { isDate, type } = getFormatInfo(code);
  if (!isDate) {
    return (number) => {
      const text = Number.isSafeInteger(number) && number >= 0 ? shown(number) : "";
      const isCode = text !== String(number) && CODE_LIKE.test(text) && text.replace(/\D/g, "").includes(`${number}`);
      return isCode ? { value: text, text, number, format } : plain(number);
    };
  }
  const isDuration = /\[(?:h+|m+|s+)\]/i.test(code);
  return (stored) => {
    const isTime = isDuration || (type === "time" && stored < 1);
    const number = isTime || !isFrom1904 ? stored : stored + DAYS_TO_1904;
    if (number < 0 || number > LAST_DAY) return plain(stored);
    if (isTime || number < FIRST_TRUE_DAY) {
      const text = shown(number);
      return { value: text, text, number, format };
    }
    const value = new Date(Math.round((number - EPOCH_DAY) * DAY_MS));
    return { value, text: dateText(value), number, format };
  };
}

function codeOf(format: NumberFormat): string | undefined {
  if (typeof format === "number") return BUILT_IN_DATES.includes(format) ? "yyyy-mm-dd" : BUILT_IN_TIMES.get(format);
  return format.length <= CODE_LENGTH && !/^general$/i.test(format) && isValidFormat(format) ? format : undefined;
}

/** A form that every spreadsheet reads as the same date. A workbook's times have no zone. */
function dateText(date: Date): string {
  return date
    .toISOString()
    .replace(/(?:(?:T00:00)?:00)?\.000Z$|Z$/, "")
    .replace("T", " ");
}
