import fc from "fast-check";
import { expect, test } from "vitest";
import { readPage, readPageAndWhole } from "../../../src/core/page/read-page.js";

const PIECES = [
  ...["<p>", "</p>", "<div>", "</div>", "<nav>", "</nav>", "<span hidden>", "</span>", "<b>", "</b>", "<br>"],
  ...['<a href="/x">', "</a>", "<title>Late</title>", '<meta property="og:type" content="article">'],
  ...['<meta property="og:title" content="Early">', "<noscript>no script </noscript>", "word", "two words ", " ", "é"],
];

test("one pass gives the same opening and the same whole page as two", () => {
  const pages = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(pages, fc.integer({ min: 1, max: 40 }), (html, enoughText) => {
      const apart = [readPage({ html }, { enoughText }), readPage({ html })];
      expect(readPageAndWhole({ html }, { enoughText })).toEqual(apart);
    }),
    { numRuns: 1000 },
  );
});
