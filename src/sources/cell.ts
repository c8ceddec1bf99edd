import { looksLikeAddress } from "../core/page/address.js";
import { asBuffer } from "../core/platform.js";

/** A cell of any table format as text. */
export function cellText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined) return "";
  if (value instanceof Uint8Array) return asBuffer(value).toString();
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (typeof value !== "object") return String(value);
  return JSON.stringify(value, (_key, inner) => (typeof inner === "bigint" ? String(inner) : inner));
}

export function isBlank(cell: string): boolean {
  return !/\S/.test(cell);
}

/** The share of a column's filled cells that pass a test. */
export function shareOf(rows: readonly string[][], column: number, test: (cell: string) => boolean): number {
  const filled = rows.map((row) => row[column] ?? "").filter((cell) => !isBlank(cell));
  return filled.length === 0 ? 0 : filled.filter(test).length / filled.length;
}

/** A URL followed by prose parses too, so the rest must be free of spaces. */
export function isAddressCell(cell: string): boolean {
  return cell.length < 4096 && !/\s/.test(cell.trim()) && /[.:]/.test(cell) && looksLikeAddress(cell);
}

/** The most frequent number; the larger one on a tie. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
