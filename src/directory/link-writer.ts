import { openKernel } from "../core/kernel-arrays.js";
import { urlKey } from "../core/page/address.js";
import { HASH_SIGN } from "../core/page/ascii-codes.js";
import { baseOf, type Link, linkResolver, type Page } from "../core/page/page.js";
import { BLOCK_ROLES } from "../core/page/role-names.js";
import { asBuffer, utf16Text, writeUtf16 } from "../core/platform.js";
import { DIRECTORY_LIMITS } from "./limits.js";

interface LinksExports {
  begin(ownKeyLength: number): void;
  addHref(hrefStart: number, hrefEnd: number, rootLength: number, start: number, end: number, role: number): number;
  addKey(length: number, start: number, end: number, role: number): number;
  writeJson(): number;
}

type LinksKernel = LinksExports & Record<"html" | "text" | "root" | "key" | "json", Buffer>;

const { linksPerPage, anchorLength } = DIRECTORY_LIMITS;
/** No page has a longer address, so a link with one is left out. */
const LONGEST_KEY = 16_384;
const USUAL_BYTES = 1 << 20;
const ROLE_WIDTH = 16;
/** Of a link's JSON apart from its anchor. */
const LINK_UNITS = 32 + ROLE_WIDTH;

let own: LinksKernel | undefined;

/**
 * The JSON of a page's `StoredLink`s, one for each address. Those in the main content come first, so that the limit
 * cuts menus. `kernels/links` does the work, and only an address with unusual characters is made a string and parsed.
 */
export function linksOf(page: Page): string {
  if (page.links.length === 0) return "[]";
  const { bytes } = page.markup;
  const kernel = kernelHolding(page);
  const base = URL.parse(baseOf(page) ?? "");
  const isWeb = base?.protocol === "http:" || base?.protocol === "https:";
  const rootLength = writeKey(kernel.root, isWeb ? urlKey(new URL(base.origin)) : undefined);
  const baseKey = isWeb ? urlKey(base) : undefined;
  kernel.begin(writeKey(kernel.key, urlKey(page.url)));
  const urlOf = linkResolver(page);
  let count = 0;
  for (const link of mainFirst(page.links)) {
    const { hrefStart, hrefEnd, start } = link;
    const end = Math.min(link.end, start + anchorLength);
    const role = BLOCK_ROLES.indexOf(link.role);
    if (hrefEnd - hrefStart > LONGEST_KEY) continue;
    count = kernel.addHref(hrefStart, hrefEnd, rootLength, start, end, role);
    if (count < 0) {
      const isFragment = hrefStart < hrefEnd && bytes[hrefStart] === HASH_SIGN;
      const length = writeKey(kernel.key, isFragment ? baseKey : keyOf(urlOf(link)));
      if (length > 0) count = kernel.addKey(length, start, end, role);
    }
    if (count >= linksPerPage) break;
  }
  return utf16Text(kernel.json, 0, 2 * kernel.writeJson());
}

function mainFirst(links: readonly Link[]): Link[] {
  const [main, others]: [Link[], Link[]] = [[], []];
  for (const link of links) {
    if (link.role !== "hidden" && link.role !== "consent") (link.role === "main" ? main : others).push(link);
  }
  return main.concat(others);
}

function keyOf(url: URL | undefined): string | undefined {
  return url && urlKey(url);
}

function writeKey(target: Buffer, key: string | undefined): number {
  return key === undefined || key.length > LONGEST_KEY ? 0 : target.write(key, "latin1");
}

/** This thread's kernel keeps the memory that its largest page took. */
function kernelHolding({ markup: { bytes }, text }: Page): LinksKernel {
  const size = Math.max(bytes.length, text.length);
  if (!own || size > own.html.length) own = openLinks(Math.max(USUAL_BYTES, 2 * size));
  own.html.set(bytes);
  writeUtf16(text, text.length, own.text);
  return own;
}

function openLinks(bytes: number): LinksKernel {
  const isPlain = (byte: number): boolean => /[\w~!$()*+,;=:@/?-]/.test(String.fromCharCode(byte));
  const primes = Array.from({ length: 310 }, (_, at) => at + 2).filter((one, _, all) =>
    all.every((other) => other >= one || one % other !== 0),
  );
  const fractionBits = (root: number): number => ((root % 1) * 2 ** 32) | 0;
  const kernel = openKernel<LinksExports, Record<"html" | "text" | "root" | "key" | "json", Uint8Array>>(
    "links",
    { roleWidth: ROLE_WIDTH },
    {
      html: [Uint8Array, bytes],
      text: [Uint8Array, 2 * bytes],
      root: [Uint8Array, LONGEST_KEY],
      key: [Uint8Array, 3 * LONGEST_KEY],
      json: [Uint8Array, 2 * linksPerPage * (LINK_UNITS + 2 * anchorLength)],
      kept: [Int32Array, 6 * (linksPerPage + 1)],
      marks: [BigUint64Array, linksPerPage + 1],
      plainBytes: Uint8Array.from({ length: 256 }, (_, byte) => Number(isPlain(byte))),
      https: asciiOf("https://"),
      http: asciiOf("http://"),
      slashes: asciiOf("//"),
      www: asciiOf("www."),
      punycode: asciiOf("xn--"),
      escapedAmpersand: asciiOf("&amp;"),
      escapedSpace: asciiOf("%20"),
      digits: asciiOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"),
      roleNames: asciiOf(BLOCK_ROLES.map((role) => role.padEnd(ROLE_WIDTH, "\0")).join("")),
      firstState: Int32Array.from(primes.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime))),
      roundConstants: Int32Array.from(primes, (prime) => fractionBits(Math.cbrt(prime))),
      schedule: [Int32Array, 64],
      digest: [Int32Array, 8],
    },
  );
  const { html, text, root, key, json } = kernel.arrays;
  return {
    ...kernel,
    html: asBuffer(html),
    text: asBuffer(text),
    root: asBuffer(root),
    key: asBuffer(key),
    json: asBuffer(json),
  };
}

function asciiOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
