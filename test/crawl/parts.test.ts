import { expect, test } from "vitest";
import { readPage } from "../../src/core/page/read-page.js";
import { cleanUrl, crawlKey } from "../../src/crawl/clean-url.js";
import { readSitemap } from "../../src/crawl/read-sitemap.js";
import { robotsDirectives } from "../../src/crawl/robots-directives.js";
import { scoreLinks } from "../../src/crawl/score-links.js";
import { countPage, harvestOf, noTotals } from "../../src/crawl/totals.js";
import { calendarYear } from "../../src/crawl/url-shape.js";

const at = (path: string) => new URL(path, "https://a.example");
const linksOf = (html: string) =>
  scoreLinks(readPage({ url: at("/").href, html }), (text) => Number(/tennis/i.test(text)));

test.each([
  ["/x?utm_source=a&id=3&fbclid=z", "/x?id=3"],
  ["/(S(abc123))/x.aspx", "/x.aspx"],
  ["/x?sid=0123456789abcdef0123", "/x"],
  ["/x?sid=42&q=a+b%20c", "/x?sid=42&q=a+b%20c"],
  ["https://ann:secret@a.example/x", "/x"],
])("%s is fetched as %s", (link, fetched) => {
  expect(cleanUrl(at(link)).href).toBe(at(fetched).href);
});

test("the order of parameters and index.html make no other page", () => {
  expect(crawlKey(at("/x/index.html?b=2&a=1"))).toBe(crawlKey(at("/x?a=1&b=2")));
});

test("a date alone is a calendar, and a dated article or an id is not", () => {
  const years = (...paths: string[]) => paths.map((path) => calendarYear(at(path)));
  expect(years("/events/2031/04/", "/day/2031-04-05", "/c?d=2031-04-05", "/c?month=4&year=2031")).toEqual(
    Array(4).fill(2031),
  );
  expect(years("/2019/04/05/final", "/item/2999", "/x?id=2999", "/1234/56")).toEqual(Array(4).fill(undefined));
});

test("a link is judged by its text, its address, its heading and its sentence, and weighed by its place", () => {
  const links = linksOf(`<main><p><a href="/a">Tennis</a></p><p><a href="/tennis-b">More</a></p>
    <p>All about tennis is <a href="/c">here</a>, they say.</p><p><a href="/d">More</a></p>
    <h2>Tennis</h2><p><a href="/e">More</a></p><p><a href="/login">In</a> <a href="#top">Up</a></p></main>
    <footer><a href="/f">More</a> <a href="/a">More</a></footer>`);
  expect(links.map(({ url, evidence, weight }) => [new URL(url).pathname, evidence, weight])).toEqual([
    ["/a", 1, 1],
    ["/tennis-b", 1, 1],
    ["/c", 0.5, 1],
    ["/d", 0, 1],
    ["/e", 0.5, 1],
    ["/login", 0.5, 0.3],
    ["/f", 0, 0.4],
  ]);
});

test("of a page with very many links, those in its main content are read first", () => {
  const menu = Array.from({ length: 3000 }, (_, index) => `<a href="/${index}">x</a>`).join(" ");
  const links = linksOf(`<nav>${menu}</nav><main><p>${"Words. ".repeat(50)}<a href="/last">Tennis</a></p></main>`);
  expect([links.length, links[0]!.text]).toEqual([1000, "Tennis"]);
});

test.each([
  ["text", "\ufeffhttps://a.example/x\r\n\r\nnonsense\n"],
  [
    "XML",
    "<urlset><url><loc>\n <![CDATA[https://a.example/x]]></loc><image:loc>https://a.example/i</image:loc><loc>ftp://a",
  ],
  ["Atom", '<feed><entry><link rel="alternate" href="https://a.example/x"/></entry></feed>'],
])("a sitemap in %s gives its pages", async (_, text) => {
  expect((await readSitemap(Buffer.from(text))).urls.map(String)).toEqual(["https://a.example/x"]);
});

test("a page or a broken file in place of a sitemap gives nothing", async () => {
  for (const bytes of [
    Buffer.from('<html><link rel="x" href="https://a.example/x">'),
    Buffer.from([0x1f, 0x8b, 1, 2, 3]),
  ]) {
    expect((await readSitemap(bytes)).urls).toEqual([]);
  }
});

test("robots directives count when they are for all robots or for this one", () => {
  const read = (value: string) => Object.values(robotsDirectives([value], "webtaxon/1 (test)"));
  expect(["NONE", "webtaxon: noindex", "max-image-preview:none, nofollow", "otherbot: none"].map(read)).toEqual([
    [true, true],
    [true, false],
    [false, true],
    [false, false],
  ]);
});

test("the harvest series stays short and evenly spaced, and ends at the present", () => {
  const totals = noTotals();
  for (let page = 1; page <= 1001; page++) countPage(totals, page % 4 === 0);
  const series = harvestOf(totals);
  expect(series.pop()).toEqual({ pages: 1001, relevant: 250 });
  expect(series).toEqual(
    Array.from({ length: 62 }, (_, step) => ({ pages: 16 * (step + 1), relevant: 4 * (step + 1) })),
  );
});
