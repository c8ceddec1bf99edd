import fc from "fast-check";
import { expect, test } from "vitest";
import { urlKey } from "../../src/core/page/address.js";
import { linkUrl } from "../../src/core/page/page.js";
import { readWords } from "../../src/core/page/page-words.js";
import { readPage } from "../../src/core/page/read-page.js";
import { hashText } from "../../src/core/text/hash.js";
import { linksOf } from "../../src/directory/link-writer.js";
import { targetsOf } from "../../src/directory/page-links.js";
import { keyHash } from "../../src/directory/page-place.js";
import { TermWriter } from "../../src/directory/term-writer.js";
import { loadVocabulary } from "../../src/directory/vocabulary.js";

const vocabulary = await loadVocabulary();

function termsOf(writer: TermWriter, html: string, language = "en") {
  return writer.termsOf(readWords(readPage({ html })), language);
}

test("a token stands as often as its words count on this page, in this page's language", () => {
  const writer = new TermWriter(vocabulary);
  expect(termsOf(writer, "<title>Rackets</title><h1>Nets</h1><p>racket, net and NETS")).toEqual({
    terms: `${"qaracket ".repeat(6)}${"qanet ".repeat(4)}qaand `,
    titleTerms: " qaracket ",
  });
  expect(termsOf(writer, "nets ".repeat(40))).toEqual({ terms: "qanet ".repeat(16), titleTerms: "  " });
  expect(termsOf(writer, "nets", "und").terms).toBe("qanets ");
  expect([termsOf(writer, "es").terms, termsOf(writer, "en", "es").terms]).toEqual(["qaes ", "qaen "]);
  const tokens = ["图书", "图", "书"].map((word) => `${vocabulary.token(word, "zh")} `);
  expect(termsOf(writer, "圖書", "zh").terms).toBe(tokens.join(""));
});

test("a word is not taken for one with the same hash on an earlier page", () => {
  const writer = new TermWriter(vocabulary);
  expect(hashText("costarring")).toBe(hashText("liquid"));
  const terms = ["costarring", "liquid", "costarring"].map((word) => termsOf(writer, word).terms);
  expect(terms).toEqual(["qacostar ", "qaliquid ", "qacostar "]);
});

test("terms stay right when there are more words than are remembered", () => {
  const writer = new TermWriter(vocabulary);
  for (let page = 0; page < 35; page++) {
    const words = Array.from({ length: 10_000 }, (_, at) => (10_000 * page + at).toString(36));
    expect(termsOf(writer, words.join(" "), "und").terms === words.map((word) => `qa${word} `).join("")).toBe(true);
  }
});

test("a link has the key that parsing its address gives", () => {
  const starts = ["", "/", "//", "#", "http://", "https://", "https://www.", "https://a.example", "https://a.example/"];
  const parts = [
    ...[
      "a",
      "B",
      "1",
      "www.",
      "b.example",
      "xn--a",
      "0x1",
      ":80",
      ":81",
      "u@",
      "é",
      "&amp;",
      "%2e",
      "%7e",
      "%c3",
      "%C3",
      "%20",
      "&",
      "&lt;",
      "a".repeat(27),
      "%",
    ],
    ..."//..?#\\ \t'-_~|^`[{=;,",
  ];
  const href = fc.tuple(fc.constantFrom(...starts), fc.array(fc.constantFrom(...parts), { maxLength: 6 }));
  const url = fc.constantFrom("", "own.example", "https://www.own.example:8080/a/b?c", "ftp://own.example/");
  const base = fc.constantFrom("", '<base href="//other.example/in/">', '<base href="mailto:a">');
  fc.assert(
    fc.property(url, base, fc.array(href, { minLength: 20, maxLength: 40 }), (url, base, hrefs) => {
      const html = base + hrefs.map(([start, rest]) => `<a href="${start}${rest.join("")}">a</a>`).join("");
      const page = readPage({ url, html });
      const keys = page.links.flatMap((link) => linkUrl(page, link) ?? []).map((address) => urlKey(address));
      const others = new Set(keys.filter((key) => key && key !== urlKey(url)));
      expect(targetsOf(linksOf(page))).toEqual([...others].map(keyHash));
    }),
    { numRuns: 500 },
  );
});

test("stored links give their targets, whatever their anchors hold", () => {
  const anchors = ["more [", '["quoted"]', "\\[", "", '"],["'];
  const html = anchors.map((anchor, at) => `<a href="/${at}">${anchor}</a>`).join(" ");
  const links = linksOf(readPage({ url: "a.example", html }));
  expect(targetsOf(links)).toEqual(anchors.map((_, at) => keyHash(`a.example/${at}`)));
  expect(JSON.parse(links).map(([, anchor]: string[]) => anchor)).toEqual(anchors);
  expect(targetsOf("[]")).toEqual([]);
});

test("an address has its first anchor with words, cut between characters, and the limit cuts menus first", () => {
  const menu = Array.from({ length: 400 }, (_, at) => `<a href="/menu/${at}">${'"'.repeat(120)}</a>`).join(" ");
  const long = `${"a".repeat(99)}😀`;
  const main = `<a href="/x">&nbsp;</a> <a href="/x/">Two<br>lines</a> <a href="/x">Later</a> <a href="/y">${long}</a>`;
  const html = `<!--${" ".repeat(2e6)}--><nav>${menu}</nav><main>${"Prose. ".repeat(40)}${main}</main>`;
  const links = JSON.parse(linksOf(readPage({ url: "a.example", html })));
  expect(links).toHaveLength(300);
  expect([links[0], links[1], links[299]]).toEqual([
    [keyHash("a.example/x"), "Two lines", "main"],
    [keyHash("a.example/y"), "a".repeat(99), "main"],
    [keyHash("a.example/menu/297"), '"'.repeat(100), "menu"],
  ]);
});
