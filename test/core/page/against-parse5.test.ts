import fc from "fast-check";
import { expect, it } from "vitest";
import { readPage } from "../../../src/core/page/read-page.js";
import { browserText } from "../../support/browser-text.js";
import { tagSoup } from "../../support/tag-soup.js";

const BLOCKS = ["div", "section", "blockquote", "nav", "footer"];
const words = (text) => text.split(/\s+/).filter(Boolean);
const withoutSpace = (text) => text.replace(/[\s\p{Cc}]/gu, "");

const text = fc.constantFrom(
  "a",
  "foot",
  " ",
  "ș",
  "中文",
  "😀",
  "&amp;",
  "&eacute;",
  "&#x219;",
  "\n",
  "<br>",
  "<!--c-->",
);
const attributes = fc.constantFrom("", ' class="x > y"', " title='\"'", " data-a=b/", " A = 'b' c");
const { nodes } = fc.letrec((tie) => ({
  nodes: fc.array(fc.oneof({ maxDepth: 4 }, text, tie("element")), { maxLength: 5 }).map((parts) => parts.join("")),
  element: fc
    .tuple(fc.constantFrom(...BLOCKS, "span", "b", "EM", "x-card"), attributes, tie("nodes"))
    .map(([tag, attribute, inner]) => `<${tag}${attribute}>${inner}</${tag}>`),
}));

it("finds the same words as parse5 in well-formed pages", () => {
  const breaks = (tag) => tag === "br" || BLOCKS.includes(tag);
  fc.assert(
    fc.property(nodes, (html) => {
      expect(words(readPage({ html }).text)).toEqual(words(browserText(html, breaks)));
    }),
    { numRuns: 1000 },
  );
});

it("finds the same characters as parse5 in broken markup", () => {
  fc.assert(
    fc.property(tagSoup, (html) => {
      expect(withoutSpace(readPage({ html }).text)).toBe(withoutSpace(browserText(html)));
    }),
    { numRuns: 5000 },
  );
});

it("decodes any bytes as the platform's UTF-8 decoder does, but for how many replacement marks it gives", () => {
  const marksMerged = (decoded) => withoutSpace(decoded).replace(/\ufffd+/g, "\ufffd");
  fc.assert(
    fc.property(fc.uint8Array({ min: 0x61, maxLength: 30 }), (bytes) => {
      const html = Buffer.concat([Buffer.from("a"), bytes]);
      expect(marksMerged(readPage({ html }, { contentType: "text/html; charset=utf-8" }).text)).toBe(
        marksMerged(html.toString()),
      );
    }),
    { numRuns: 3000 },
  );
});

it("gives blocks that cover the text, and links that lie within it", () => {
  fc.assert(
    fc.property(tagSoup, (html) => {
      const page = readPage({ html });
      expect(page.blocks.map(({ start, end }) => `${page.text.slice(start, end)}\n`).join("")).toBe(page.text);
      for (const { start, end } of [...page.links, ...page.emphases]) {
        expect(start <= end && end <= page.text.length).toBe(true);
      }
    }),
    { numRuns: 2000 },
  );
});
