import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { Fetcher } from "../../src/net/fetcher.js";
import { Proxies } from "../../src/net/proxies.js";
import { freePort } from "../support/free-port.js";
import { startProxy } from "../support/proxy-server.js";
import { testCertificate } from "../support/test-certificate.js";
import { gist, PRIVATE_HOST, resolverOf, testFetcher } from "../support/test-fetcher.js";
import { redirectTo, startWebServer } from "../support/web-server.js";

const tls = testCertificate("site.test", "www.only.test");
const names = { "site.test": "127.0.0.1", "only.test": "127.0.0.1", "www.only.test": "127.0.0.1" };
const resolve = resolverOf({ ...names, "xn--bcher-kva.test": "127.0.0.1", "inside.test": PRIVATE_HOST });

describe.skipIf(!tls)("a bare domain", () => {
  test("is tried over https first", async () => {
    const { port } = await startWebServer({ "/": "Here" }, { tls });
    const outcome = await testFetcher({ resolve, ca: tls!.cert }).fetchPage(` SITE.test:${port} `);
    expect(outcome).toMatchObject({ ok: true, finalUrl: `https://site.test:${port}/` });
  });

  test("is tried over http next, accents and all", async () => {
    const { port } = await startWebServer({ "/": "Here" });
    const outcome = await testFetcher({ resolve }).fetchPage(`Bücher.test:${port}`);
    expect(outcome).toMatchObject({ ok: true, finalUrl: `http://xn--bcher-kva.test:${port}/` });
  });

  test.each([
    ["a DNS failure", resolverOf({ "www.only.test": "127.0.0.1" })],
    ["a TLS failure", resolve],
  ])("gets www. after %s", async (_name, resolve) => {
    const { port } = await startWebServer({ "/": "Here" }, { tls });
    const outcome = await testFetcher({ resolve, ca: tls!.cert }).fetchPage(`only.test:${port}`);
    expect(outcome).toMatchObject({ ok: true, finalUrl: `https://www.only.test:${port}/` });
  });

  test("that is dead costs two look-ups and is reported under its own name", async () => {
    const asked: string[] = [];
    const fetcher = testFetcher({ resolve: (name) => resolve(name).finally(() => asked.push(name)) });
    expect(await fetcher.fetchPage("gone.test")).toMatchObject({
      error: { message: "The name gone.test has no address." },
    });
    expect(asked).toEqual(["gone.test", "www.gone.test"]);
  });
});

describe.skipIf(!tls)("TLS", () => {
  test("an untrusted certificate, a wrong name and a plain server fail, with no fall-back from a typed https", async () => {
    const secure = await startWebServer({ "/": "Here" }, { tls });
    const plain = await startWebServer({ "/": "Here" });
    const trusting = testFetcher({ resolve, ca: tls!.cert });
    expect(gist(await trusting.fetchPage(secure.url()))).toBe("Here");
    expect(gist(await testFetcher().fetchPage(secure.url()))).toBe("tls-certificate");
    expect(gist(await trusting.fetchPage(`https://only.test:${secure.port}`))).toBe("tls-certificate");
    expect(gist(await trusting.fetchPage(`https://site.test:${plain.port}`))).toBe("tls-failed");
  });

  test("a handshake that never ends is given up, and its socket closed", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const closed = once(server, "connection").then(([socket]) => once(socket.resume(), "close"));
    const address = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
    expect(gist(await testFetcher({ timeoutMs: 1500 }).fetchPage(address))).toBe("tls-failed");
    await closed;
  });
});

describe.skipIf(!tls)("behind a proxy", () => {
  test.each([
    ["an http", undefined],
    ["an https", tls],
  ])("%s one with a login forwards http and tunnels https", async (_name, proxyTls) => {
    const plain = await startWebServer({ "/": "Plain" });
    const secure = await startWebServer({ "/": "Secure" }, { tls });
    const proxy = await startProxy(names, { login: "ann:p@ss", tls: proxyTls });
    const address = proxy.origin.replace("//", "//ann:p%40ss@");
    const fetcher = testFetcher({
      resolve,
      ca: tls!.cert,
      robots: false,
      env: { http_proxy: address, HTTPS_PROXY: address },
    });
    expect(gist(await fetcher.fetchPage(`http://site.test:${plain.port}`))).toBe("Plain");
    expect(gist(await fetcher.fetchPage(`https://site.test:${secure.port}`))).toBe("Secure");
    expect(proxy.asked).toEqual([`GET http://site.test:${plain.port}/`, `CONNECT site.test:${secure.port}`]);
    expect(secure.requests[0]!.headers).not.toHaveProperty("proxy-authorization");
  });

  test("the target is resolved and checked first, though the proxy itself is private", async () => {
    const inside = await startWebServer({ "/": "Secret" }, { host: PRIVATE_HOST });
    const site = await startWebServer({
      "/": "Here",
      "/in": redirectTo(`http://inside.test:${inside.port}/`),
      "/hidden": redirectTo(`http://hidden.test:${inside.port}/`),
    });
    const known = { ...names, "inside.test": PRIVATE_HOST, "hidden.test": PRIVATE_HOST };
    const proxy = await startProxy(known, { host: PRIVATE_HOST });
    const fetcher = testFetcher({ resolve, env: { http_proxy: proxy.origin }, privateAddresses: "never" });
    const fetchPath = async (path: string) => gist(await fetcher.fetchPage(`http://site.test:${site.port}${path}`));
    expect(await fetchPath("/")).toBe("Here");
    expect(await fetchPath("/in")).toBe("private-address");
    expect(await fetchPath("/hidden")).toBe("dns-not-found");
    expect(inside.requests).toEqual([]);
  });

  test("a typed name that only the proxy knows is fetched, through its own redirects", async () => {
    const site = await startWebServer({ "/": redirectTo("/home"), "/home": "Here" });
    const proxy = await startProxy(names);
    const fetcher = testFetcher({ env: { http_proxy: proxy.origin } });
    expect(gist(await fetcher.fetchPage(`http://site.test:${site.port}`))).toBe("Here");
  });

  test("a name server that never answers leaves time for the proxy", async () => {
    const site = await startWebServer({ "/": "Here" });
    const env = { http_proxy: (await startProxy(names)).origin };
    const fetcher = testFetcher({ env, resolve: () => new Promise(() => {}), robots: false, timeoutMs: 8000 });
    expect(gist(await fetcher.fetchPage(`http://site.test:${site.port}`))).toBe("Here");
  });

  test("its failures are told from those of the site", async () => {
    const open = testFetcher({ env: { all_proxy: (await startProxy({})).origin } });
    expect(gist(await open.fetchPage("http://gone.test"))).toBe("dns-not-found");
    expect(gist(await open.fetchPage("https://gone.test"))).toBe("dns-not-found");
    expect(gist(await open.fetchPage("https://denied.test"))).toBe("proxy-refused");
    const known = testFetcher({ resolve, env: { all_proxy: (await startProxy({})).origin } });
    expect(gist(await known.fetchPage("https://site.test"))).toBe("connection-failed");
    const locked = testFetcher({ env: { all_proxy: (await startProxy({}, { login: "a:b" })).origin } });
    expect(gist(await locked.fetchPage("http://gone.test"))).toBe("proxy-failed");
    expect(gist(await locked.fetchPage("https://gone.test"))).toBe("proxy-failed");
    const absent = testFetcher({ env: { all_proxy: `127.0.0.1:${await freePort()}` } });
    expect(gist(await absent.fetchPage("gone.test"))).toBe("proxy-failed");
  });
});

test.each([
  ["*", "http://a.test", true],
  ["b.test, .A.test", "http://www.a.test", true],
  ["a.test", "http://aa.test", false],
  ["a.test:81", "http://a.test", false],
  ["a.test:443", "https://a.test", true],
  ["127.0.0.0/8", "http://127.0.0.9", true],
  ["127.0.0.0/8", "http://[::1]", false],
  ["::1", "http://[::1]", true],
])("with no_proxy=%s, going to %s directly is %s", (NO_PROXY, url, direct) => {
  expect(new Proxies({ HTTP_PROXY: "proxy.test:3128", NO_PROXY }).proxyFor(new URL(url)) === undefined).toBe(direct);
});

test("a proxy that cannot be used is refused, without its password", () => {
  expect(() => new Fetcher({ env: { HTTPS_PROXY: "socks5://ann:secret@proxy.test:1080" } })).toThrow(
    'HTTPS_PROXY is "socks5://proxy.test:1080"',
  );
});
