import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { withoutCredentials } from "../core/credentials.js";
import { isHeaderName } from "./column-names.js";
import { addressProblem, failedItem, quoted } from "./failed-item.js";
import type { OpenFile } from "./open-file.js";
import { LINE_TOO_LONG, readLines } from "./read-lines.js";
import type { Item } from "./source.js";

/** One address a line. Blank lines, comments and a header such as `URL` are passed over. */
export function readUrlList(file: OpenFile): AsyncGenerator<Item> {
  let inHeader = true;
  return itemsOfLines(file, (text, place) => {
    const url = listedAddress(text);
    if (url === "") return [];
    const item = addressItem(url, place);
    inHeader &&= item.failure !== undefined && isHeaderName(url, {});
    return inHeader ? [] : [item];
  });
}

/** The file that browsers export: a row for each link. */
export function readBookmarks(file: OpenFile): AsyncGenerator<Item> {
  return itemsOfLines(file, (text, place) =>
    Array.from(text.matchAll(/<a\s(?:[^<>]*?\s)?href="([^"]*)"[^<>]*>([^<]*)/gi), ([, href, title]) => ({
      ...addressItem(decodeHTMLAttribute(href!), place),
      ...(file.options.keepColumns && { columns: [["bookmark", withoutCredentials(decodeHTML(title!))]] }),
    })),
  );
}

/** A row for each rule, which fails unless the rule blocks a whole host. */
export function readAdblockList(file: OpenFile): AsyncGenerator<Item> {
  return itemsOfLines(file, (text, place) => {
    const rule = text.trim();
    if (/^(?:$|[![]|#(?:\s|$))/.test(rule)) return [];
    const host = /^\|\|([^\s/*^|$]+)\^?\|?(?:\$.*)?$/.exec(rule)?.[1];
    if (host) return [addressItem(host, place)];
    return [failedItem(place, "invalid-url", `The Adblock rule ${quoted(rule)} blocks no whole host.`)];
  });
}

async function* itemsOfLines(file: OpenFile, itemsOf: (text: string, place: string) => Item[]): AsyncGenerator<Item> {
  for await (const lines of readLines(file)) {
    for (const { text, number, storedEnd } of lines) {
      file.storedDone = storedEnd;
      const place = `${file.entry.name}, line ${number}`;
      if (text === undefined) yield failedItem(place, "input-too-large", LINE_TOO_LONG);
      else for (const item of itemsOf(text, place)) yield item;
    }
  }
}

function addressItem(url: string, place: string): Item {
  const problem = addressProblem(url);
  return problem ? failedItem(place, "invalid-url", problem, { url: url.slice(0, 2048) }) : { row: { url } };
}

/** A line without its comment, its bullet, the IP address of a hosts file, or a final separator. */
export function listedAddress(line: string): string {
  const comment = line.search(/(?:^|\s)#|^```/);
  return (comment < 0 ? line : line.slice(0, comment))
    .trim()
    .replace(/^(?:[-*•]|\d+[.)]|0\.0\.0\.0|127\.0\.0\.1)\s+/, "")
    .replace(/[,;]$/, "");
}
