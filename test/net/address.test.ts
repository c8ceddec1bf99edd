import fc from "fast-check";
import { expect, test } from "vitest";
import { hostKey, looksLikeAddress, parseAddress, siteOf, urlKey } from "../../src/core/page/address.js";

test.each([
  ["WWW.Example.com/", "example.com"],
  ["\ufeff <HTTP://example.com.:80/#top>\u200e", "example.com"],
  ["//example.com", "example.com"],
  ["https://ann:secret@www.example.com", "example.com"],
  ["Bücher.example", "xn--bcher-kva.example"],
  ["bu\u0308cher。example", "xn--bcher-kva.example"],
  ["example.com:8080/A/%7eb/?q=%c8%99", "example.com:8080/A/~b?q=%C8%99"],
  ["example.com/?q=ș", "example.com?q=%C8%99"],
  ["'example.com/a'", "example.com/a"],
  ["example.com/rockin'", "example.com/rockin'"],
  ["www.com", "www.com"],
  ["localhost:3000", "localhost:3000"],
  ["[::1]:81/", "[::1]:81"],
])("the key of %j is %s", (text, key) => expect(urlKey(text)).toBe(key));

test.each([
  "",
  " ",
  "42",
  "3.14",
  "two words",
  "a..b",
  "ann@example.com",
  "/etc/hosts",
  "./a.html",
  "file:///a",
  "C:\\a",
])("%j is no address", (text) =>
  expect([parseAddress(text), urlKey(text), hostKey(text), siteOf(text)]).toEqual(Array(4).fill(undefined)),
);

test("a key is its own key", () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
      const key = urlKey(url);
      expect(key && urlKey(key)).toBe(key);
    }),
    { numRuns: 500 },
  );
});

test("only an address without a scheme is bare", () => {
  expect(["example.com:81", "http://example.com"].map((text) => parseAddress(text)?.bare)).toEqual([true, false]);
});

test.each([
  ["https://News.Example.co.uk/a", "example.co.uk"],
  ["ann.github.io/blog", "ann.github.io"],
  ["a.b.site.test", "site.test"],
  ["http://127.0.0.1:81", "127.0.0.1"],
  ["wiki", "wiki"],
])("the site of %s is %s", (text, site) => expect(siteOf(text)).toBe(site));

test("words, numbers and file names do not look like addresses", () => {
  const texts = ["example.ro", "http://wiki", "127.0.0.1", "пример.рф", "Website", "page.html", "12.5", "N/A"];
  expect(texts.filter(looksLikeAddress)).toEqual(texts.slice(0, 4));
});
