import { hostKey, parseAddress, urlKey } from "../page/address.js";
import type { Result } from "../result.js";
import { storableText } from "./sql/storable-text.js";

/** Where a page belongs in the directory. */
export interface PagePlace {
  key: string;
  host: string | null;
  isFront: boolean;
}

const FRONT_PATH = /^\/*(?:(?:index|default)\.(?:html?|php|aspx?))?$/i;

export function placeOfUrl(url: URL): PagePlace {
  return { key: urlKey(url), host: hostKey(url), isFront: url.search === "" && FRONT_PATH.test(url.pathname) };
}

/** A page is kept under the address that was asked for, or else under its id. */
export function placeOf({ url, id }: Pick<Result, "url" | "id">): PagePlace | undefined {
  const address = url === undefined ? undefined : parseAddress(url);
  if (address) return placeOfUrl(address.url);
  // The space keeps these keys apart from those of addresses.
  return id === undefined ? undefined : { key: `id ${storableText(id)}`, host: null, isFront: false };
}

/** The keys that a person may mean: a file's name, such as `page.html`, also reads as a host. */
export function keysOfTyped(typed: string): string[] {
  return [placeOf({ id: typed })?.key, placeOf({ url: typed })?.key].filter((key) => key !== undefined);
}
