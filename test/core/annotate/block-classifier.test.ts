import fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCK_CLASSES, BlockClassifier } from "../../../src/core/annotate/block-classifier.js";
import { describeBlocks } from "../../../src/core/annotate/describe-blocks.js";
import { loadBlockClassifier } from "../../../src/core/annotate/load-block-classifier.js";
import { pageRegions } from "../../../src/core/annotate/page-regions.js";
import { countCharacters } from "../../../src/core/page/layout.js";
import { readPage } from "../../../src/core/page/read-page.js";
import type { InputRow } from "../../../src/core/row.js";
import { pairHash } from "../../../src/core/text/hash.js";
import { newsPage } from "../../support/news-page.js";
import { tagSoup } from "../../support/tag-soup.js";

const classifier = await loadBlockClassifier();

function regionsOf(row: InputRow) {
  const page = readPage(row);
  return pageRegions(page, undefined, classifier.classify({ page }));
}

test("the menu, the story and the footer are found where no tag or class name tells", () => {
  const html = newsPage();
  expect(readPage({ html }).blocks.every(({ role }) => role === "main")).toBe(true);
  expect(regionsOf({ html }).map((region) => [region.class, region.text.slice(0, 9)])).toEqual([
    [expect.stringMatching(/menu|header/), "Home\nNews"],
    ["main", "A night a"],
    ["footer", "Copyright"],
  ]);
});

test("plain text is all main content, and what nobody sees is listed last", () => {
  expect(regionsOf({ text: "Home\nContact\nCopyright 2024" }).map((region) => region.class)).toEqual(["main"]);
  const regions = regionsOf({ html: `<p hidden>one</p>${newsPage()}<p hidden>two</p>` });
  expect(regions.at(-1)).toEqual({ class: "hidden", text: "one\ntwo" });
});

test("every block of any markup gets a class", () => {
  const nested = `${"<div class=a><p>x</p>".repeat(10_000)}`;
  const check = (html: string) => {
    const page = readPage({ html });
    const classes = classifier.classify({ page });
    expect(classes).toHaveLength(page.blocks.length);
    expect(classes.every((index) => index < BLOCK_CLASSES.length)).toBe(true);
  };
  fc.assert(fc.property(tagSoup, check), { examples: [[nested]] });
});

test("the cues of version 1 never change, since model files hold their weights", () => {
  const page = readPage({ html: newsPage() });
  const look = {
    visible: true,
    x: 8,
    width: 400,
    height: 20,
    fontFamily: "serif",
    fontWeight: 400,
    colour: 0,
    background: 255,
  };
  const runs = page.blocks.map(({ start, end }, at) => {
    return { ...look, characters: countCharacters(page.text, start, end), y: 40 * at, fontSize: 12 + at };
  });
  const layouts = [undefined, { version: 1, html: "", width: 1280, height: 800, runs } as const];
  const digests = layouts.map((layout) =>
    describeBlocks(page, layout, (cues) => cues)
      .flat(2)
      .reduce((sum: number, cue) => pairHash(sum, cue!), 0),
  );
  expect(digests).toMatchInlineSnapshot(`
    [
      2089095716,
      1527881695,
    ]
  `);
});

test("a classifier with cues of a later version is refused", () => {
  expect(() => new BlockClassifier({ ...classifier.state, cuesVersion: 2 })).toThrow(/upgrade webtaxon/);
});
