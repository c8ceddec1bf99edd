import { jsonText } from "../../sources/kept-columns.js";
import type { KeptColumn } from "../../sources/source.js";
import { freeNames, keysOf, repeatsIdentity } from "./result-columns.js";
import { jsonLinesFormat, type ResultFormat, safeJson } from "./result-format.js";

/** Reserved on every row, so that a kept field has one name throughout a file. */
const RESULT_FIELDS = [
  ...["id", "url", "finalUrl", "httpStatus", "status", "language", "title", "topics", "kind", "warnings", "model"],
  ...["error", "evidence", "corrected", "scores", "siteTopics", "risks"],
];

/** JSON Lines in which the input's fields follow the result's. */
export const keptJsonFormat: ResultFormat = {
  ...jsonLinesFormat,
  render(result, given = []) {
    const columns = given.filter(isWorthKeeping);
    const names = freeNames(keysOf(columns), RESULT_FIELDS);
    const fields = columns.map(([, value], at) => `,${JSON.stringify(names[at])}:${jsonText(value)}`);
    return `${safeJson(`${JSON.stringify(result).slice(0, -1)}${fields.join("")}}`)}\n`;
  },
};

function isWorthKeeping(column: KeptColumn): boolean {
  const [, value] = column;
  return !repeatsIdentity(column) || (value !== null && typeof value !== "string");
}
