import { hash } from "node:crypto";
import { withoutCredentials } from "../core/credentials.js";
import { hostKey, parseAddress, urlKey } from "../core/page/address.js";
import type { Result } from "../core/result.js";
import { storableText } from "./sql/query-values.js";

/** Where a page belongs in the directory. */
export interface PagePlace {
  key: string;
  host: string | null;
  isFront: boolean;
}

/** The space keeps these keys apart from those of addresses. */
const ID_PREFIX = "id ";
const FRONT_PATH = /^\/*(?:(?:index|default)\.(?:html?|php|aspx?))?$/i;

export function placeOfUrl(url: URL): PagePlace {
  return { key: urlKey(url), host: hostKey(url), isFront: url.search === "" && FRONT_PATH.test(url.pathname) };
}

/** A page is kept under the address that was asked for, or else under its id and the name of its input. */
export function placeOf({ url, id }: Pick<Result, "url" | "id">, origin?: string): PagePlace | undefined {
  const address = url === undefined ? undefined : parseAddress(url);
  if (address) return placeOfUrl(address.url);
  if (id === undefined) return undefined;
  const name = origin === undefined ? id : `${id} in ${origin}`;
  return { key: ID_PREFIX + storableText(withoutCredentials(name)), host: null, isFront: false };
}

/** For a page without an address, what a person types to mean that one page. */
export function nameOfKey(key: string): string | undefined {
  return key.startsWith(ID_PREFIX) ? key.slice(ID_PREFIX.length) : undefined;
}

export const KEY_HASH_LENGTH = 16;

/** 96 bits in 16 characters: an address can be longer than a database can index. */
export function keyHash(key: string | Uint8Array): string {
  return hash("sha256", key, "base64url").slice(0, KEY_HASH_LENGTH);
}
