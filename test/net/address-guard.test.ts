import { expect, test } from "vitest";
import { isPrivateAddress } from "../../src/net/address-guard.js";
import { gist, PRIVATE_HOST, resolverOf, testFetcher } from "../support/test-fetcher.js";
import { type Route, redirectTo, startWebServer } from "../support/web-server.js";

const resolve = resolverOf({ "inside.test": PRIVATE_HOST });
const startInside = (routes: Record<string, Route> = {}) =>
  startWebServer({ "/": "Secret", ...routes }, { host: PRIVATE_HOST });

test("only public unicast addresses are public, however they are written", () => {
  const closed = `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 224.0.0.1 255.255.255.255
    ::1 :: fe80::1 fe80::1%eth0 fd00::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: nonsense`;
  const open = "172.32.0.1 11.0.0.1 2a00::1 ::ffff:11.0.0.1 64:ff9b::b00:1";
  expect(closed.split(/\s+/).filter((ip) => !isPrivateAddress(ip))).toEqual([]);
  expect(open.split(" ").filter(isPrivateAddress)).toEqual([]);
});

test("a typed address may be private, and may lead to private ones", async () => {
  const inside = await startInside({ "/old": redirectTo("/") });
  const fetcher = testFetcher();
  const page = await fetcher.fetchPage(inside.url("/old"));
  expect(page).toMatchObject({ ok: true, isPrivate: true });
  expect(page.ok && gist(await fetcher.fetchPage(inside.url(), { from: page }))).toBe("Secret");
});

test.each<[string, (url: string) => Route]>([
  ["a redirect", (url) => redirectTo(url)],
  ["a redirect by name", (url) => redirectTo(url.replace(PRIVATE_HOST, "inside.test"))],
  ["a redirect in hexadecimal", (url) => redirectTo(url.replace(PRIVATE_HOST, "0x7f000002"))],
  ["a meta refresh", (url) => `<meta http-equiv="refresh" content="0;url=${url}">`],
  ["a frame", (url) => `<frameset><frame src="${url}"></frameset>`],
])("%s from a public page does not reach a private address unless that is allowed", async (_name, leadTo) => {
  const inside = await startInside();
  const site = await startWebServer({ "/": leadTo(inside.url()) });
  const outcome = await testFetcher({ resolve }).fetchPage(site.url());
  expect(outcome).toMatchObject({ status: "failed", error: { code: "private-address" } });
  expect(inside.connections).toBe(0);
  expect(gist(await testFetcher({ resolve, privateAddresses: "always" }).fetchPage(site.url()))).toBe("Secret");
});

test("a redirect of robots.txt is guarded too", async () => {
  const inside = await startInside();
  const site = await startWebServer({ "/robots.txt": redirectTo(inside.url()) });
  expect(gist(await testFetcher().fetchPage(site.url()))).toBe("private-address");
  expect(inside.connections).toBe(0);
});

test("passing through a public page ends the right to private addresses", async () => {
  const inside = await startInside();
  const site = await startWebServer({ "/": redirectTo(inside.url()) });
  inside.routes["/out"] = redirectTo(site.url());
  expect(gist(await testFetcher().fetchPage(inside.url("/out")))).toBe("private-address");
  expect(inside.paths()).not.toContain("/");
});

test.each([true, false])("a link gains nothing from a typed fetch of the same host (robots: %s)", async (robots) => {
  const inside = await startInside({ "/robots.txt": "Sitemap: /map.xml" });
  const fetcher = testFetcher({ robots });
  const link = { from: { isPrivate: false } };
  expect(gist(await fetcher.fetchPage(inside.url(), link))).toBe("private-address");
  expect(gist(await fetcher.fetchPage(inside.url()))).toBe("Secret");
  const asked = inside.requests.length;
  expect(gist(await fetcher.fetchPage(inside.url(), link))).toBe("private-address");
  expect(gist(await fetcher.fetchResource(inside.url(), link))).toBe("private-address");
  expect(await fetcher.sitemaps(inside.url(), link)).toEqual([]);
  expect(inside.requests).toHaveLength(asked);
});

test("a name with a private and a public address is reached at the public one, and looked up once", async () => {
  const site = await startWebServer({ "/": "Public" });
  const inside = await startWebServer({ "/": "Secret" }, { host: PRIVATE_HOST, port: site.port });
  const answers = [[PRIVATE_HOST, "127.0.0.1"], [PRIVATE_HOST]];
  const fetcher = testFetcher({ resolve: async () => answers.shift()!, privateAddresses: "never" });
  expect(gist(await fetcher.fetchPage(`http://both.test:${site.port}`))).toBe("Public");
  expect([inside.connections, answers.length]).toEqual([0, 1]);
});

test("with private addresses never allowed, the built-in ranges refuse even a typed one", async () => {
  const site = await startWebServer({ "/": "Secret" });
  const fetcher = testFetcher({ isPrivate: undefined, privateAddresses: "never" });
  for (const host of ["127.0.0.1", "[::ffff:127.0.0.1]", "2130706433"]) {
    expect(gist(await fetcher.fetchPage(`http://${host}:${site.port}`, { from: { isPrivate: true } }))).toBe(
      "private-address",
    );
    expect(gist(await fetcher.fetchPage(`http://${host}:${site.port}`))).toBe("private-address");
  }
  expect(site.connections).toBe(0);
});
