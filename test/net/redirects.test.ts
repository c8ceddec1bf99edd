import { describe, expect, test } from "vitest";
import { gist, resolverOf, testFetcher } from "../support/test-fetcher.js";
import { redirectTo, startWebServer } from "../support/web-server.js";

const refreshTo = (url: string) => `<meta http-equiv="Refresh" content="0; URL='${url}'"><p>Redirecting`;

test("redirects of every kind are followed, and the outcome names the final URL", async () => {
  const other = await startWebServer({ "/end": "Here" });
  const site = await startWebServer({
    "/": redirectTo("a/b", 301),
    "/a/b": redirectTo("../c", 303),
    "/c": redirectTo("?d", 307),
    "/c?d": redirectTo(other.url("/end#top"), 308),
  });
  expect(await testFetcher().fetchPage(site.url())).toMatchObject({ ok: true, finalUrl: other.url("/end") });
});

test("a Location in raw UTF-8 or Latin-1 keeps its bytes", async () => {
  const moved = (bytes: Buffer) => redirectTo(bytes.toString("latin1"));
  const site = await startWebServer({
    "/1": moved(Buffer.from("/știri")),
    "/2": moved(Buffer.from("/café", "latin1")),
    "*": (request) => request.url,
  });
  const fetcher = testFetcher({ robots: false });
  expect(gist(await fetcher.fetchPage(site.url("/1")))).toBe("/%C8%99tiri");
  expect(gist(await fetcher.fetchPage(site.url("/2")))).toBe("/caf%E9");
});

test("a loop, a long chain and a redirect off the web each have their code", async () => {
  const site = await startWebServer({
    "/a": redirectTo("/b"),
    "/b": refreshTo("/a"),
    "/chain": (request) => (request.url!.endsWith("xxxx") ? "End" : redirectTo(`${request.url}x`)),
    "/mail": redirectTo("mailto:ann@site.test"),
  });
  const fetcher = testFetcher({ maxRedirects: 3 });
  expect(gist(await fetcher.fetchPage(site.url("/a")))).toBe("redirect-loop");
  expect(gist(await fetcher.fetchPage(site.url("/chain?x")))).toBe("End");
  expect(gist(await fetcher.fetchPage(site.url("/chain?y")))).toBe("too-many-redirects");
  expect(gist(await fetcher.fetchPage(site.url("/mail")))).toBe("bad-redirect");
});

test("a site that redirects until it sees its cookie is read, and no other site or fetch gets the cookie", async () => {
  const other = await startWebServer({ "/": "Here" });
  const site = await startWebServer({
    "/": (request) =>
      request.headers.cookie === "seen=1"
        ? redirectTo(`http://other.test:${other.port}/`)
        : { status: 302, headers: { location: "/", "set-cookie": ["seen=1; Path=/", "wide=1; Domain=test"] } },
  });
  const fetcher = testFetcher({ robots: false, resolve: async () => ["127.0.0.1"] });
  for (const _ of [1, 2]) expect(gist(await fetcher.fetchPage(`http://site.test:${site.port}`))).toBe("Here");
  expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, "seen=1", undefined, "seen=1"]);
  expect(other.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
});

test("credentials in an address go to its origin only, and not into the final URL", async () => {
  const other = await startWebServer({ "/": "Here" });
  const site = await startWebServer({ "/": redirectTo("/next"), "/next": redirectTo(other.url()), "/stay": "Here" });
  const fetcher = testFetcher({ robots: false });
  const address = `http://ann:p%40ss@127.0.0.1:${site.port}`;
  await fetcher.fetchPage(address);
  const logins = [...site.requests, ...other.requests].map(({ headers }) => headers.authorization);
  expect(logins).toEqual([`Basic ${btoa("ann:p@ss")}`, `Basic ${btoa("ann:p@ss")}`, undefined]);
  expect((await fetcher.fetchPage(`${address}/stay`)).finalUrl).toBe(site.url("/stay"));
});

describe("a page that only forwards", () => {
  test.each([
    ["a meta refresh", refreshTo("/home")],
    ["a meta refresh under a base", `<base href="/a/b/"><meta content="1;url=../../home" http-equiv=refresh>`],
    ["a meta refresh in UTF-16", { body: Buffer.from(`\ufeff${refreshTo("/home")}`, "utf16le") }],
    ["a Refresh header", { headers: { refresh: "0; url=/home" } }],
    ["one frame", `<title>Club</title><FRAMESET><FRAME SRC="/home"></FRAMESET>`],
    ["a full-size iframe", `<body><iframe src="/home" width="100%" height="100%"></iframe>© Club`],
    ["an iframe styled to fill", `<div><iframe src="/home" style="width: 100vw; height: 100vh"></iframe></div>`],
    ["an iframe that a style sheet stretches", `<style>iframe{height:100%}</style><iframe src="/home"></iframe>`],
    ["the frame with the content", `<frameset><frame src="/menu"><frame src="/gone"><frame src="/home"></frameset>`],
  ])("is followed through %s", async (_name, route) => {
    const menu = `<a href="/x">A long list of links that says much more than the page itself</a>`;
    const site = await startWebServer({ "/": route, "/menu": menu, "/home": "<p>Our tennis club" });
    expect(await testFetcher().fetchPage(site.url())).toMatchObject({ ok: true, finalUrl: site.url("/home") });
  });

  test("stays within the limit on redirects", async () => {
    const site = await startWebServer({
      "/f": (request) => `<frameset>${[1, 2, 3].map((n) => `<frame src="${request.url}${n}">`).join("")}</frameset>`,
    });
    const outcome = await testFetcher({ robots: false, maxRedirects: 5 }).fetchPage(site.url("/f?0"));
    expect([gist(outcome), site.requests.length]).toEqual(["too-many-redirects", 6]);
  });

  test("fails as its target does", async () => {
    const site = await startWebServer({ "/": refreshTo("http://gone.test/") });
    expect(await testFetcher().fetchPage(site.url())).toMatchObject({
      finalUrl: site.url(),
      error: { code: "dns-not-found" },
    });
  });
});

test.each([
  ["has content of its own", refreshTo("/other") + " The match went on.".repeat(40)],
  ["reloads itself", refreshTo("/")],
  ["refreshes to a script", refreshTo("javascript:go()")],
  ["mentions a refresh in a comment", `<!-- ${refreshTo("/other")} -->`],
  ["refreshes only without scripts", `<noscript>${refreshTo("/other")}</noscript>`],
  ["shows a video", `<h1>Our final</h1><div><iframe src="/other" width="100%" height="100%"></iframe></div>`],
  ["has a tracker's iframe", `<style>html{height:100%}</style><iframe src="/other" width="0" height="0"></iframe>`],
  ["logs out after half an hour", `<meta http-equiv="refresh" content="1800; url=/other">`],
])("a page that %s is kept", async (_name, page) => {
  const site = await startWebServer({ "/": page });
  expect(gist(await testFetcher().fetchPage(site.url()))).toBe(page);
});

describe("after a 4xx", () => {
  const resolve = resolverOf({ "www.site.test": "127.0.0.1", "site.test": "127.0.0.1" });

  async function visits(status: number, living?: string, request = {}) {
    const seen: string[] = [];
    const site = await startWebServer({
      "*": ({ headers, url }) => {
        seen.push(headers.host!.split(":")[0]! + url);
        return seen.at(-1) === living ? "Here" : { status };
      },
    });
    const outcome = await testFetcher({ resolve, robots: false }).fetchPage(
      `http://www.site.test:${site.port}/a`,
      request,
    );
    return { seen, outcome };
  }

  test("the address is tried without www., with a slash, and with both", async () => {
    const { seen, outcome } = await visits(404, "site.test/a/");
    expect(seen).toEqual(["www.site.test/a", "site.test/a", "www.site.test/a/", "site.test/a/"]);
    expect(gist(outcome)).toBe("Here");
  });

  test("the first address is the one reported dead", async () => {
    const { outcome } = await visits(410);
    expect(outcome).toMatchObject({ status: "error-page", finalUrl: expect.stringMatching(/www.*\/a$/) });
  });

  test("nothing else is tried for a refusal or for a link", async () => {
    expect((await visits(403)).seen).toHaveLength(1);
    expect((await visits(404, undefined, { from: { isPrivate: false } })).seen).toHaveLength(1);
  });
});
