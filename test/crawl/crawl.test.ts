import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { CRAWL_LIMITS } from "../../src/crawl/limits.js";
import { openDirectory } from "../support/databases.js";
import { PRIVATE_HOST, resolverOf } from "../support/test-fetcher.js";
import { redirectTo, startWebServer } from "../support/web-server.js";
import { a, crawlInto, page, pagesAsked, startSportsSite, word } from "./small-web.js";

const crawlFrom = async (seeds, options = {}) => crawlInto(await openDirectory(), [seeds].flat(), options);
const sitemap = (...urls: string[]) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;

function startMixedSite() {
  return startWebServer({
    "/": page("finance", a("/a", "Mortgage loans"), a("/b", "Cake recipes"), a("/c", "Football league results")),
    "/a": page("finance"),
    "/b": page("food"),
    "/c": page("sports"),
    "/example": page("food"),
  });
}

describe("what a crawl looks for", () => {
  test("the link that promises the topic is fetched first, and every page is stored", async () => {
    const [site, directory] = [await startMixedSite(), await openDirectory()];
    const report = await crawlInto(directory, [site.url()], { topics: ["Sports"] });
    expect(pagesAsked(site).slice(0, 2)).toEqual(["/", "/c"]);
    expect(report).toMatchObject({ stopped: "exhausted", pages: 4, relevant: 1 });
    expect((await directory.search("goalkeeper")).hits.map(({ url }) => url)).toContain(site.url("/c"));
    expect((await directory.counts()).pages).toBe(4);
  });

  test("example pages stand in for a topic, and are read only by the first run", async () => {
    const [site, directory] = [await startMixedSite(), await openDirectory()];
    const options = { topics: [], like: [site.url("/example")] };
    const { seen } = await crawlInto(directory, [site.url()], { ...options, maxPages: 2 });
    expect(seen.map(({ url, relevant }) => [url, relevant])).toEqual([
      [site.url(), false],
      [site.url("/b"), true],
    ]);
    expect(await crawlInto(directory, [site.url()], options)).toMatchObject({ pages: 4, relevant: 1 });
    expect(pagesAsked(site).filter((path) => path === "/example")).toHaveLength(1);
  });

  test("a person's correction settles whether a page is relevant", async () => {
    const [site, directory] = [await startMixedSite(), await openDirectory()];
    await crawlInto(directory, [site.url()], { maxPages: 1 });
    await directory.correct(site.url("/a"), ["sports"]);
    await directory.correct(site.url("/c"), ["food"]);
    const { seen } = await crawlInto(directory, [site.url()]);
    expect(seen.filter(({ relevant }) => relevant).map(({ url }) => url)).toEqual([site.url("/a")]);
  });

  test("a wrong request is refused before anything is fetched", async () => {
    const [site, directory] = [await startMixedSite(), await openDirectory()];
    const wrong = [
      [{ topics: ["sprots"] }, "unknown-topic"],
      [{ topics: [] }, "bad-aim"],
      [{ like: [site.url()] }, "bad-aim"],
      [{ seeds: ["./seeds.txt x"] }, "bad-seed"],
      [{ languages: ["romanian"] }, "invalid-option"],
      [{ maxPages: 0 }, "invalid-option"],
      [{ topics: [], like: ["./package.json x"] }, "no-examples"],
    ] as const;
    for (const [options, code] of wrong) {
      await expect(crawlInto(directory, [site.url()], options)).rejects.toMatchObject({ code });
    }
    expect(site.requests).toEqual([]);
  });
});

describe("limits", () => {
  test("no more than the most pages are fetched, however many at a time", async () => {
    const site = await startSportsSite(20);
    await crawlFrom(site.url(), { maxPages: 6, fetch: { concurrency: 50, perHost: 50 } });
    expect(pagesAsked(site)).toHaveLength(6);
  });

  test("depth and patience each end a chain, and the report says which", async () => {
    const site = await startWebServer({ "*": ({ url }) => page("finance", a(`${url}x`)) });
    expect(await crawlFrom(site.url(), { maxDepth: 2 })).toMatchObject({ stopped: "exhausted", pages: 3 });
    expect(await crawlFrom(site.url(), { patience: 4 })).toMatchObject({ stopped: "off-topic", pages: 4 });
  });

  test.each([
    ["path", ["www.club.example/team/a"]],
    ["host", ["www.club.example/team/a", "www.club.example/teams"]],
    ["site", ["shop.club.example/x", "www.club.example/team/a", "www.club.example/teams"]],
    ["any", ["other.example/x", "shop.club.example/x", "www.club.example/team/a", "www.club.example/teams"]],
  ])("the scope %s is that of the page that a seed redirects to", async (scope, expected) => {
    const site = await startWebServer({ "*": () => page("sports") });
    const at = (host, path) => `http://${host}:${site.port}${path}`;
    const links = ["a", "/teams", at("shop.club.example", "/x"), at("other.example", "/x")];
    site.routes["/old"] = redirectTo(at("www.club.example", "/team/"));
    site.routes["/team/"] = page("sports", ...links.map((link) => a(link)));
    const names = ["www.club.example", "shop.club.example", "other.example"].map((name) => [name, "127.0.0.1"]);
    const { seen } = await crawlFrom(site.url("/old"), {
      scope,
      fetch: { resolve: resolverOf(Object.fromEntries(names)) },
    });
    expect(
      seen
        .slice(1)
        .map(({ url }) => url.replace(/http:\/\/|:\d+/g, ""))
        .sort(),
    ).toEqual(expected);
  });

  test("a page in another language is passed through but not kept", async () => {
    const text =
      "Echipa de fotbal a câștigat meciul din campionat după ce atacantul a marcat două goluri în repriza a doua, iar antrenorul și jucătorii au fost aplaudați de suporterii care au venit pe stadion.";
    const site = await startWebServer({
      "/": page("sports", a("/ro"), a("/de", "Deutsch", 'hreflang="de-DE"')),
      "/ro": `<html lang="ro"><title>Fotbal</title><p>${text}</p>`,
    });
    const directory = await openDirectory();
    const { seen } = await crawlInto(directory, [site.url()], { languages: ["RO"] });
    expect(seen.map(({ skipped }) => skipped)).toEqual(["language", undefined]);
    expect((await directory.pages()).items.map(({ result }) => result.url)).toEqual([site.url("/ro")]);
  });

  test("a seed that could not be read is tried again by the next run", async () => {
    const [site, directory] = [await startWebServer({}), await openDirectory()];
    expect(await crawlInto(directory, [site.url()])).toMatchObject({ stopped: "seeds-failed", failed: 1 });
    site.routes["/"] = page("sports");
    expect(await crawlInto(directory, [site.url()])).toMatchObject({ stopped: "exhausted", relevant: 1 });
  });

  test("a second run of a crawl takes it over from the first", async () => {
    const [site, directory] = [await startSportsSite(3), await openDirectory()];
    const first = crawlInto(directory, [site.url()], {
      onPage: async () => void (await crawlInto(directory, [site.url()], { maxPages: 1 })),
    });
    await expect(first).rejects.toMatchObject({ code: "crawl-taken-over" });
  });
});

describe("manners", () => {
  test("robots.txt, nofollow and noindex are obeyed, and downloads are left alone", async () => {
    const links = ["/secret", "/meta", "/header", "/unlisted", "/photo.JPG", "mailto:a@b.example"].map((to) => a(to));
    const site = await startWebServer({
      "/robots.txt": "User-agent: *\nDisallow: /secret",
      "/": page("sports", a("/paid", "Football", 'rel="sponsored NoFollow"'), ...links),
      "/meta": page("sports", a("/never")).replace("<title>", '<meta name="robots" content="nofollow"><title>'),
      "/header": { body: page("sports", a("/never")), headers: { "x-robots-tag": "nofollow" } },
      "/unlisted": { body: page("sports"), headers: { "x-robots-tag": ["otherbot: none", "noindex"] } },
    });
    const directory = await openDirectory();
    expect(await crawlInto(directory, [site.url()])).toMatchObject({ pages: 4, failed: 0 });
    expect(pagesAsked(site).sort()).toEqual(["/", "/header", "/meta", "/unlisted"]);
    expect((await directory.counts()).pages).toBe(3);
  });

  test("a meta tag that names this robot is obeyed, and one that names another is not", async () => {
    const withMeta = (topic: string, name: string, link: string) =>
      page(topic, a(link)).replace(
        "<title>",
        `<meta name=robots content=all><meta name="${name}" content="none"><title>`,
      );
    const site = await startWebServer({
      "/": withMeta("sports", "otherbot", "/next"),
      "/next": withMeta("food", "WebTaxon", "/never"),
    });
    const { seen } = await crawlFrom(site.url());
    expect(seen.map(({ skipped }) => skipped)).toEqual([undefined, "noindex"]);
    expect(pagesAsked(site)).toEqual(["/", "/next"]);
  });

  test("sitemaps lead to pages that nothing links to, but only on their own site", async () => {
    const other = await startWebServer({}, { host: "127.0.0.3" });
    const site = await startWebServer({ "/": page("finance"), "*": () => page("sports") });
    Object.assign(site.routes, {
      "/robots.txt": `Sitemap: ${site.url("/index.xml")}`,
      "/index.xml": `<sitemapindex><sitemap><loc>${site.url("/part.gz")}</loc></sitemap></sitemapindex>`,
      "/part.gz": {
        body: gzipSync(sitemap(site.url("/loans"), site.url("/football-league?a=1&amp;b=2"), other.url())),
      },
    });
    expect(await crawlFrom(site.url(), { sitemaps: true })).toMatchObject({ pages: 3 });
    expect(pagesAsked(site)).toEqual(["/", "/index.xml", "/part.gz", "/football-league?a=1&b=2", "/loans"]);
    expect(other.requests).toEqual([]);
  });

  test("no link, redirect or sitemap of a public site leads to a private address, also after resuming", async () => {
    const inside = await startWebServer(
      { "/": page("sports", a("/own")), "*": () => page("sports") },
      { host: PRIVATE_HOST },
    );
    const site = await startWebServer({
      "/": page("sports", a(inside.url("/linked")), a("/hop")),
      "/hop": redirectTo(inside.url("/redirected")),
    });
    const named = `http://inside.club.example:${inside.port}/listed`;
    site.routes["/robots.txt"] = `Sitemap: ${inside.url("/map.xml")}\nSitemap: ${site.url("/map.xml")}`;
    site.routes["/map.xml"] = sitemap(named);
    const resolve = resolverOf({ "club.example": "127.0.0.1", "inside.club.example": PRIVATE_HOST });
    const [directory, seeds] = [await openDirectory(), [`http://club.example:${site.port}/`]];
    await crawlInto(directory, seeds, { sitemaps: true, fetch: { resolve }, maxPages: 1 });
    const { seen } = await crawlInto(directory, seeds, { sitemaps: true, fetch: { resolve } });
    expect(seen.map(({ result }) => result.error?.code)).toEqual(Array(3).fill("private-address"));
    expect(await crawlFrom(inside.url(), { fetch: { privateAddresses: "never" } })).toMatchObject({ pages: 0 });
    expect(inside.connections).toBe(0);

    await crawlFrom(inside.url());
    await crawlFrom(site.url(), { fetch: { privateAddresses: "always" } });
    expect(pagesAsked(inside).sort()).toEqual(["/", "/linked", "/own", "/redirected"]);
  });
});

describe("traps", () => {
  test.each(["?PHPSESSID=", ";jsessionid=", "?visitor="])(
    "a new session id after %s makes no new page",
    async (mark) => {
      const paths = ["/", "/a", "/b", "/c"];
      const pages = new Map(paths.map((path) => [path, page("sports", ...paths.map((to) => a(`${to}${mark}ID`)))]));
      const site = await startWebServer({
        "*": ({ url }) =>
          pages.get(url.split(/[?;]/)[0])?.replaceAll('ID"', `1${randomBytes(12).toString("hex")}"`) ?? { status: 404 },
      });
      expect(await crawlFrom(site.url())).toMatchObject({ stopped: "exhausted", pages: 4, duplicates: 0 });
    },
  );

  test("a copy is neither stored nor counted as relevant, and a redirect's target is fetched once", async () => {
    const story = page("sports");
    const site = await startWebServer({
      "/": page("finance", a("/old", "Football"), a("/story"), a("/print")),
      "/old": redirectTo("/story"),
      "/story": story,
      "/print": `${story}<footer>Printed for you</footer>`,
    });
    const directory = await openDirectory();
    expect(await crawlInto(directory, [site.url()])).toMatchObject({ pages: 3, relevant: 1, duplicates: 1 });
    expect((await directory.counts()).pages).toBe(2);
  });

  test("a page is kept although a noindex copy of it came first", async () => {
    const story = page("sports");
    const print = { body: story, headers: { "x-robots-tag": "noindex" } };
    const site = await startWebServer({ "/print": print, "/story": story });
    expect(await crawlFrom([site.url("/print"), site.url("/story")])).toMatchObject({ relevant: 1, duplicates: 0 });
  });

  test("a calendar whose every page is new and on the topic waits behind other links, and ends", async () => {
    const site = await startWebServer({
      "/": page("sports", a("/events?year=2020", "Football"), a("/events?year=2999"), a("/news"), a("/a/")),
      "/events": ({ url }) => page("sports", a(`/events?year=${url.slice(-4) - 1}`, "Football")),
      "/news": page("sports"),
      "*": () => page("finance", a("a/", word(1))),
    });
    expect(await crawlFrom(site.url())).toMatchObject({ stopped: "exhausted", traps: 1 });
    const asked = pagesAsked(site);
    expect(asked.indexOf("/news")).toBeLessThan(asked.indexOf("/events?year=2020"));
    expect(asked.filter((path) => path.startsWith("/events"))).toHaveLength(CRAWL_LIMITS.calendarPages);
    expect(asked.filter((path) => path.startsWith("/a/"))).toEqual(["/a/", "/a/a/", "/a/a/a/"]);
  });
});
