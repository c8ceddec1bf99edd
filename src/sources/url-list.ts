import { addressProblem } from "./address-problem.js";
import { isHeaderName } from "./column-names.js";
import { failedItem } from "./failed-item.js";
import type { OpenFile } from "./open-file.js";
import { LINE_TOO_LONG, readLines } from "./read-lines.js";
import type { SourceItem } from "./source.js";

/** One address a line. Blank lines, comments and a header such as `URL` are passed over. */
export async function* readUrlList(file: OpenFile): AsyncGenerator<SourceItem> {
  let inHeader = true;
  for await (const lines of readLines(file)) {
    for (const { text, number, storedEnd } of lines) {
      file.storedDone = storedEnd;
      const place = `${file.entry.name}, line ${number}`;
      if (text === undefined) {
        yield failedItem(place, "input-too-large", LINE_TOO_LONG);
        continue;
      }
      const url = listedAddress(text);
      if (url === "") continue;
      const problem = addressProblem(url);
      inHeader &&= problem !== undefined && isHeaderName(url, {});
      if (inHeader) continue;
      yield problem ? failedItem(place, "invalid-url", problem, { url: url.slice(0, 2048) }) : { row: { url } };
    }
  }
}

/** A line without its comment, its bullet, the IP address of a hosts file, or a final separator. */
export function listedAddress(line: string): string {
  const comment = line.search(/(?:^|\s)#|^```/);
  return (comment < 0 ? line : line.slice(0, comment))
    .trim()
    .replace(/^(?:[-*•]|\d+[.)]|0\.0\.0\.0|127\.0\.0\.1)\s+/, "")
    .replace(/[,;]$/, "");
}
