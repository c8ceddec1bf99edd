import { createRequire } from "node:module";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RobotsRules } from "../../src/net/robots-rules.js";
import { gist, testFetcher } from "../support/test-fetcher.js";
import { redirectTo, startWebServer } from "../support/web-server.js";

const robotsParser = createRequire(import.meta.url)("robots-parser");
const CLOSED = "User-agent: *\nDisallow: /closed";

function allows(text: string, path: string) {
  return new RobotsRules(text, "webtaxon/1.0 (tests)").allows(new URL(`http://site.test${path}`));
}

test.each([
  ["User-agent: *\nDisallow: /\n\nUser-agent: WebTaxon\nDisallow:", "/a", true],
  ["User-agent: web\nDisallow: /", "/a", true],
  ["User-agent: webtaxon/2\nUser-agent: other\nDisallow: /a", "/a", false],
  ["User-agent: webtaxon\nSitemap: /m\nUser-agent: other\nDisallow: /a", "/a", false],
  [
    "User-agent: webtaxon\nDisallow: /b\nUser-agent: other\nDisallow: /c\nUser-agent: webtaxon\nDisallow: /a",
    "/a",
    false,
  ],
  ["Disallow: /", "/a", true],
  ["# User-agent: *\nDisallow: /", "/a", true],
  ["\ufeffUSER-AGENT : * # all\rDISALLOW : /a # not this", "/a", false],
  ["User-agent: *\nDisallow: /", "/robots.txt", true],
  ["User-agent: *\nDisallow: /a\nAllow: /a", "/a", true],
  ["User-agent: *\nDisallow: /*.php$", "/a.php?b", true],
  ["User-agent: *\nDisallow: /%7eann", "/~ann", false],
  ["User-agent: *\nDisallow: /~ann", "/%7Eann", false],
  ["User-agent: *\nDisallow: /știri", "/%c8%99tiri", false],
  ["User-agent: *\nDisallow: /a%2Fb", "/a/b", true],
  ["User-agent: *\nDisallow: /a%2A%24", "/a*$", false],
])("under %j, fetching %s is %s", (text, path, allowed) => expect(allows(text, path)).toBe(allowed));

test("patterns match as an independent parser's do", () => {
  const word = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 5 });
  const rule = fc.tuple(fc.constantFrom("Allow", "Disallow"), word("ab/*"), fc.constantFrom("", "$"));
  fc.assert(
    fc.property(fc.array(rule, { maxLength: 5 }), word("ab/"), (rules, path) => {
      const text = `User-agent: *\n${rules.map(([key, pattern, end]) => `${key}: /${pattern}${end}`).join("\n")}`;
      const expected = robotsParser("http://site.test/robots.txt", text).isAllowed(
        `http://site.test/${path}`,
        "webtaxon",
      );
      expect(allows(text, `/${path}`)).toBe(expected);
    }),
    { numRuns: 3000 },
  );
});

test("a file with thousands of agents, rules and wildcards is read", () => {
  const agents = Array.from({ length: 12_000 }, (_, index) => `User-agent: r${index}\n`).join("");
  const text = `${agents}User-agent: *\n${`Disallow: /${"*a".repeat(5)}b\n`.repeat(12_000)}`;
  expect(allows(text, `/${"a".repeat(5000)}`)).toBe(true);
  expect(allows(text, "/aaaaab")).toBe(false);
});

test("robots.txt is fetched once for many pages, and obeyed after a redirect too", async () => {
  const site = await startWebServer({ "/robots.txt": CLOSED, "/moved": redirectTo("/closed"), "*": "Here" });
  const fetcher = testFetcher();
  const outcomes = await Promise.all(["/a", "/closed", "/moved"].map((path) => fetcher.fetchPage(site.url(path))));
  expect(outcomes.map(gist)).toEqual(["Here", "robots-disallowed", "robots-disallowed"]);
  expect(site.paths().sort()).toEqual(["/a", "/moved", "/robots.txt"]);
  expect(gist(await testFetcher({ robots: false }).fetchPage(site.url("/closed")))).toBe("Here");
});

test.each([
  ["is forbidden", { status: 403, body: CLOSED }, "Here"],
  ["redirects in a circle", redirectTo("/robots.txt"), "Here"],
  ["is five redirects away", redirectTo("/hop?x"), "robots-disallowed"],
  [
    "has its rule just within 500 KiB",
    `${"#\n".repeat(255_000)}${CLOSED}\n${"#\n".repeat(99_000)}`,
    "robots-disallowed",
  ],
  ["is cut within a rule", `${"#".repeat(512 * 1024 - 26)}\nUser-agent: *\nDisallow: /other`, "Here"],
  ["gives a server error", { status: 503 }, "robots-unreachable"],
])("a robots.txt that %s is read as RFC 9309 says", async (_name, route, expected) => {
  const site = await startWebServer({
    "/robots.txt": route,
    "/hop": ({ url }) => (url!.endsWith("xxxxx") ? CLOSED : redirectTo(`${url}x`)),
    "/closed": "Here",
  });
  expect(gist(await testFetcher().fetchPage(site.url("/closed")))).toBe(expected);
  expect(site.paths().includes("/closed")).toBe(expected === "Here");
});

test("a host that drops the request for robots.txt reports its network error", async () => {
  const site = await startWebServer({ "/robots.txt": (request) => request.socket.destroy(), "/": "Here" });
  expect(gist(await testFetcher().fetchPage(site.url()))).toBe("connection-reset");
});

test("the sitemaps of a site are listed", async () => {
  const site = await startWebServer({
    "/robots.txt": "Sitemap: http://maps.test/a.xml\nsitemap: /b.xml\nSitemap: ftp://x",
  });
  expect(await testFetcher().sitemaps(site.url("/page"))).toEqual(["http://maps.test/a.xml", site.url("/b.xml")]);
});

test("a group with only a Crawl-delay does not share the next robot's ban", () => {
  const rules = new RobotsRules("User-agent: *\nCrawl-delay: 2\n\nUser-agent: BadBot\nDisallow: /", "webtaxon");
  expect([rules.allows(new URL("http://site.test/a")), rules.crawlDelayMs]).toEqual([true, 2000]);
});
