import { withoutCredentials } from "../core/credentials.js";
import { WebtaxonError } from "../core/errors.js";
import { parseAddress } from "../core/page/address.js";
import type { InputRow } from "../core/row.js";
import type { Item } from "./source.js";

/** `place` names the file and, where there is one, the line: `sites.csv, line 7`. */
export function failedItem(place: string, code: string, problem: string, row: InputRow = {}): Item {
  return { row, failure: { code, message: `${place}: ${withoutCredentials(problem)}` } };
}

/** Enough of a bad value to find it by, with control characters escaped. */
export function quoted(typed: string): string {
  const value = withoutCredentials(typed.slice(0, 2048));
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export function unsupportedFormat(what: string, remedy: string): WebtaxonError {
  return new WebtaxonError("unsupported-format", `The file is ${what}, which webtaxon does not read.`, { remedy });
}

/** Why a listed address cannot be fetched, if it cannot. */
export function addressProblem(text: string): string | undefined {
  if (text.includes("\ufffd")) return `${quoted(text)} has lost a letter to a wrong encoding. Type it again.`;
  const address = parseAddress(text);
  if (!address) return `${quoted(text)} is not a web address.`;
  // In a list, "Total" or "n/a" is a remark, not a host on the local network.
  const { hostname, port } = address.url;
  if (!address.bare || port !== "" || hostname === "localhost" || /[.:]./.test(hostname)) return undefined;
  return `${quoted(text)} is not a web address. If it is a host on your network, put http:// before it.`;
}
