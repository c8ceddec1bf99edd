import { cellText } from "./cell.js";

/** `["a", "b"]` or `['a', 'b']`, as JSON and pandas write a list into a cell. */
const LIST_IN_CELL = /^\[\s*(?:["'].*["']\s*)?\]$/s;

/** The labels in a cell or a list, trimmed and without repeats. */
export function readLabels(value: unknown, separator?: string): string[] {
  const parts = Array.isArray(value) ? value.map(cellText) : split(cellText(value).trim(), separator);
  const labels = parts.map((label) => label.normalize("NFC").replace(/\s+/g, " ").trim());
  return [...new Set(labels)].filter((label) => label !== "");
}

function split(cell: string, separator: string | undefined): string[] {
  if (LIST_IN_CELL.test(cell)) return Array.from(cell.matchAll(/"([^"]*)"|'([^']*)'/g), (item) => item[1] ?? item[2]!);
  return cell.split(separator || /[;|]/);
}
