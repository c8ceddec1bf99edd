import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FETCH_ERROR_CODES, type FetchOutcome } from "../../src/net/fetch-outcome.js";
import { Fetcher } from "../../src/net/fetcher.js";
import { LIMITS } from "../../src/net/limits.js";
import { packageFile } from "../../src/package-file.js";
import { freePort } from "../support/free-port.js";
import { gist, testFetcher } from "../support/test-fetcher.js";
import { type Route, redirectTo, startWebServer } from "../support/web-server.js";

const PAGE = "<html><p>Tennis";

async function fetchOne(route: Route, options = {}) {
  const site = await startWebServer({ "/": route });
  return testFetcher(options).fetchPage(site.url());
}

function raw(answer: string): Route {
  return (request) => void request.socket.end(answer, "latin1");
}

test("a page comes with its bytes, type, final URL and status, under an honest name", async () => {
  const contentType = "text/html; charset=windows-1250";
  const site = await startWebServer({
    "/a": { headers: { "content-type": contentType }, body: Buffer.of(0x61, 0xba) },
  });
  const outcome = await testFetcher().fetchPage(site.url("/a?b=1#part"));
  expect(outcome).toMatchObject({
    ok: true,
    finalUrl: site.url("/a?b=1"),
    httpStatus: 200,
    contentType,
    truncated: false,
  });
  expect(outcome.ok && [...outcome.bytes]).toEqual([0x61, 0xba]);
  for (const { headers } of site.requests) expect(headers["user-agent"]).toMatch(/^webtaxon\/\d/);
  expect(site.connections).toBe(1);
});

describe("content encodings", () => {
  test.each([
    ["gzip", gzipSync(PAGE)],
    ["X-GZIP", gzipSync(PAGE)],
    ["deflate", deflateSync(PAGE)],
    ["deflate", deflateRawSync(PAGE)],
    ["br", brotliCompressSync(PAGE)],
    ["gzip, br", brotliCompressSync(gzipSync(PAGE))],
    ["gzip", gzipSync(PAGE).subarray(0, -8)],
    ["none", PAGE],
    ["UTF-8", PAGE],
    ["gzip", PAGE],
    ["br", PAGE],
  ])("a body sent as %s is read (%#)", async (encoding, body) => {
    expect(gist(await fetchOne({ headers: { "content-encoding": encoding }, body }))).toBe(PAGE);
  });

  test.each([
    ["gzip", Buffer.of(0x1f, 0x8b, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9)],
    ["zstd", Buffer.of(0x28, 0xb5, 0x2f, 0xfd)],
    ["gzip, gzip, gzip, gzip", gzipSync(PAGE)],
  ])("a body that cannot be read as %s fails", async (encoding, body) => {
    expect(gist(await fetchOne({ headers: { "content-encoding": encoding }, body }))).toBe("bad-encoding");
  });

  test("a small body that inflates to gigabytes is cut at the limit", async () => {
    const body = Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(2 ** 23, "a"))));
    const outcome = await fetchOne({ headers: { "content-encoding": "gzip" }, body });
    expect(outcome.ok && [outcome.bytes.length, outcome.truncated]).toEqual([10_000_000, true]);
  });
});

test("a body is cut only past the limit", async () => {
  expect(await fetchOne("12345", { maxBytes: 5 })).toMatchObject({ bytes: Buffer.from("12345"), truncated: false });
  expect(await fetchOne("123456", { maxBytes: 5 })).toMatchObject({ bytes: Buffer.from("12345"), truncated: true });
});

test("a response that never ends is cut if it is fast, and timed out if it is slow", async () => {
  const endless =
    (chunk: string): Route =>
    (_request, response) => {
      const timer = setInterval(() => response.write(chunk), 5);
      response.on("close", () => clearInterval(timer));
    };
  expect(await fetchOne(endless("a".repeat(9999)), { maxBytes: 50_000 })).toMatchObject({ ok: true, truncated: true });
  expect(gist(await fetchOne(endless("a"), { timeoutMs: 1000, robots: false }))).toBe("timeout");
});

test("the endless body of a redirect or of a video is not waited for", async () => {
  const site = await startWebServer({
    "/moved": (_request, response) => response.writeHead(301, { location: "/" }).write("."),
    "/video": (_request, response) => response.writeHead(200, { "content-type": "video/mp4" }).write("."),
    "/": PAGE,
  });
  const fetcher = testFetcher({ timeoutMs: 600_000 });
  expect(gist(await fetcher.fetchPage(site.url("/moved")))).toBe(PAGE);
  expect(gist(await fetcher.fetchPage(site.url("/video")))).toBe("not-a-page");
});

test.each([
  ["application/pdf", "%PDF-1.4", "application/pdf"],
  ["IMAGE/PNG; x=1", "", "image/png"],
  ["application/json", "{}", "application/json"],
  ["text/html", "%PDF-1.4", "a PDF"],
  ["", "GIF89a", "an image"],
  ["", "\x7fELF\0\0", "binary data"],
  ["application/xml", "<rss>", "application/xml"],
])("%j with the body %j is not a page, and the message says what it is", async (type, body, what) => {
  expect(await fetchOne({ headers: { "content-type": type }, body })).toMatchObject({
    status: "failed",
    httpStatus: 200,
    error: { code: "not-a-page", message: expect.stringContaining(what) },
  });
});

test.each(["", "html", "text/plain", "application/xhtml+xml", "application/octet-stream", "text/xml"])(
  "HTML sent as %j is a page",
  async (type) => expect(gist(await fetchOne({ headers: { "content-type": type }, body: PAGE }))).toBe(PAGE),
);

test("interim responses are ignored", async () => {
  const interim = "HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n";
  const body = "HTTP/1.1 100 is a status";
  expect(gist(await fetchOne(raw(`${interim}HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n${body}`)))).toBe(body);
});

test.each([
  ["", "connection-reset"],
  ["HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<html>", "connection-reset"],
  ["HTTP/1.1 200 OK\r\nContent-Length: 99\r\nConnection: close\r\n\r\n<html>", "connection-reset"],
  ["HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n", "connection-reset"],
  ["HTTP/1.1 200 OK\r\nContent-Length: 6\r\nContent-Length: 3\r\n\r\n<html>", "bad-response"],
  ["SSH-2.0-OpenSSH\r\n", "bad-response"],
  ["HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n", "bad-response"],
  ["HTTP/1.1 302 Found\r\nContent-Length: 0\r\n\r\n", "bad-redirect"],
])("the answer %j fails as %s", async (answer, code) => {
  expect(gist(await fetchOne(raw(answer)))).toBe(code);
});

describe("an answer that bends the rules", () => {
  const ok = "HTTP/1.1 200 OK\r\n";
  const length = `Content-Length: ${PAGE.length}\r\n`;
  const chunked = "Transfer-Encoding: chunked\r\n";
  const chunk = `${PAGE.length.toString(16)}\r\n${PAGE}\r\n`;

  test.each([
    ["a control byte in a header", `${ok}X-A: b\x01c\r\n${length}\r\n${PAGE}`],
    ["a folded header", `${ok}X-A: b\r\n c\r\n${length}\r\n${PAGE}`],
    ["a space in a header's name", `${ok}X A: b\r\n${length}\r\n${PAGE}`],
    ["a header without a colon", `${ok}Nonsense\r\n${length}\r\n${PAGE}`],
    ["bare line feeds", `${ok}${length}\r\n${PAGE}`.replaceAll("\r", "")],
    ["a padded chunk size", `${ok}${chunked}\r\n${chunk.replace("\r", "  \r")}0\r\n\r\n`],
    ["a length beside chunks", `${ok}Content-Length: 3\r\n${chunked}\r\n${chunk}0\r\n\r\n`],
    ["a length given twice", `${ok}${length}${length}\r\n${PAGE}`],
    ["the same after an interim answer", `HTTP/1.1 100 Continue\r\n\r\n${ok}${length}${length}\r\n${PAGE}`],
    ["a list of lengths", `${ok}${length.replace("\r", `, ${PAGE.length}\r`)}\r\n${PAGE}`],
    ["bytes past its length", `${ok}${length}\r\n${PAGE}<!-- cached -->`],
    ["a second answer after it", `${ok}${length}\r\n${PAGE}${ok}Content-Length: 5\r\n\r\nWrong`],
  ])("with %s is read, and is the last on its connection", async (_name, answer) => {
    const sockets: unknown[] = [];
    const site = await startWebServer({
      "/": ({ socket }, response) => {
        sockets.push(socket);
        response.detachSocket(socket);
        socket.write(answer, "latin1");
      },
    });
    const fetcher = testFetcher({ robots: false });
    for (const _ of [1, 2]) {
      const outcome = await fetcher.fetchPage(site.url());
      expect([gist(outcome), outcome.ok && outcome.truncated]).toEqual([PAGE, false]);
    }
    expect(new Set(sockets).size).toBe(sockets.length);
    expect(sockets.length).toBeLessThanOrEqual(3);
  });

  test.each([
    ["a length a little too long", `${ok}Content-Length: ${PAGE.length + 5}\r\n\r\n${PAGE}`],
    ["no last chunk", `${ok}${chunked}\r\n${chunk}`],
    ["no last chunk and a control byte", `${ok}X-A: \x01\r\n${chunked}\r\n${chunk}`],
  ])("with %s is read as far as it goes", async (_name, answer) => {
    expect(await fetchOne(raw(answer))).toMatchObject({ bytes: Buffer.from(PAGE), truncated: true });
  });

  test("with a length a little too long, on a connection left open, is read when the time is up", async () => {
    const route: Route = (_request, response) => response.writeHead(200, { "content-length": 20 }).write(PAGE);
    expect(gist(await fetchOne(route, { timeoutMs: 1000, robots: false }))).toBe(PAGE);
  });
});

test.each([
  [503, "cf-mitigated", "challenge"],
  [202, "x-amzn-waf-action", "challenge"],
  [405, "x-amzn-waf-action", "captcha"],
])("HTTP %i with %s: %s is blocked at once, also where robots.txt has it", async (status, name, value) => {
  for (const path of ["/", "*"]) {
    const site = await startWebServer({ [path]: { status, headers: { [name]: value } } });
    const outcome = await testFetcher().fetchPage(site.url());
    expect(outcome).toMatchObject({ status: "blocked", error: { code: "bot-challenge" } });
    expect(site.requests.length).toBeLessThanOrEqual(2);
  }
});

test.each([
  ["plain", {}, (bytes: Buffer) => bytes],
  ["compressed", { "content-encoding": "gzip" }, gzipSync],
])("a large %s page waits while others fill the memory, without timing out", async (_name, headers, encode) => {
  const site = await startWebServer({ "/": { headers, body: encode(Buffer.alloc(2 ** 22, "a")) }, "/small": PAGE });
  const fetcher = testFetcher({ timeoutMs: 1000, robots: false });
  let large: Promise<FetchOutcome> | undefined;
  await fetcher.budget.hold(LIMITS.bodyBudgetBytes, async () => {
    large = fetcher.fetchPage(site.url());
    expect(gist(await fetcher.fetchPage(site.url("/small")))).toBe(PAGE);
    expect(await Promise.race([large.then(() => "done"), sleep(1200, "waiting")])).toBe("waiting");
  });
  expect(gist(await large!).length).toBe(2 ** 22);
});

test("no jumble of statuses, headers and bodies makes a fetch reject or hang", async () => {
  const header = fc.constantFrom(
    ...["Content-Length: 3", "Content-Length: -1", "Transfer-Encoding: chunked", "Connection: close", "Location: /x"],
    ...["Location:", "Location: /\xff%", "Content-Encoding: br", "Content-Encoding: deflate", "Set-Cookie: a=\xff"],
    ...["Set-Cookie: b=1; Domain=.", "Refresh: 0;/y", "Content-Type: ;", "__proto__: 1", "Retry-After: 1e9", " fold"],
  );
  const status = fc.constantFrom(100, 101, 199, 200, 200, 204, 206, 301, 304, 307, 404, 429, 503, 999);
  const body = fc.constantFrom(
    "",
    "abc",
    "3\r\nabc\r\n0\r\n\r\n",
    "\0\xff",
    "HTTP/1.1 200 OK\r\n\r\n",
    "<frameset><frame src=z>",
  );
  const site = await startWebServer({});
  const property = fc.asyncProperty(status, fc.array(header, { maxLength: 4 }), body, async (code, headers, text) => {
    site.routes["*"] = raw([`HTTP/1.1 ${code} X`, ...headers, "", text].join("\r\n"));
    const outcome = await testFetcher({ robots: false }).fetchPage(site.url());
    if (!outcome.ok) expect([...FETCH_ERROR_CODES, `http-${code}`]).toContain(outcome.error.code);
  });
  await fc.assert(property, { numRuns: 300 });
});

test("long headers are read up to a limit", async () => {
  expect(gist(await fetchOne({ headers: { policy: "a".repeat(40_000) }, body: PAGE }))).toBe(PAGE);
  expect(gist(await fetchOne({ headers: { policy: "a".repeat(70_000) }, body: PAGE }))).toBe("bad-response");
});

test("a connection that opened while the thread was busy has not timed out", async () => {
  const site = await startWebServer({ "/": PAGE });
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  const resolve = async () => {
    setImmediate(block);
    return ["127.0.0.1"];
  };
  const fetcher = testFetcher({ resolve, timeoutMs: 2000, robots: false });
  expect(gist(await fetcher.fetchPage(`http://busy.test:${site.port}`))).toBe(PAGE);
});

test("a kept connection that the server drops is replaced", async () => {
  let asked = 0;
  expect(gist(await fetchOne((request) => (asked++ === 0 ? request.socket.destroy() : PAGE)))).toBe(PAGE);
});

test.each([
  [401, "blocked", 1],
  [403, "blocked", 1],
  [451, "blocked", 1],
  [429, "blocked", 3],
  [404, "error-page", 1],
  [500, "error-page", 3],
  [503, "error-page", 3],
])("HTTP %i is %s after %i requests", async (httpStatus, status, count) => {
  const site = await startWebServer({ "/": { status: httpStatus } });
  const outcome = await testFetcher({ robots: false }).fetchPage(site.url());
  expect(outcome).toMatchObject({ status, httpStatus, finalUrl: site.url(), error: { code: `http-${httpStatus}` } });
  expect(site.requests).toHaveLength(count);
});

test("each way of reaching no server has its code", async () => {
  const fetcher = testFetcher();
  expect(gist(await fetcher.fetchPage(`http://127.0.0.1:${await freePort()}`))).toBe("connection-refused");
  expect(gist(await fetcher.fetchPage("http://gone.test"))).toBe("dns-not-found");
  expect(gist(await fetcher.fetchPage("ftp://gone.test"))).toBe("unsupported-scheme");
  for (const text of ["", "two words", "http://", "ann@gone.test", "note: call Ann"]) {
    expect(gist(await fetcher.fetchPage(text))).toBe("invalid-url");
  }
  const failing = testFetcher({ resolve: () => Promise.reject(Object.assign(new Error(), { code: "ESERVFAIL" })) });
  expect(gist(await failing.fetchPage("http://gone.test"))).toBe("dns-failed");
  const silent = testFetcher({ resolve: () => new Promise(() => {}), timeoutMs: 20 });
  expect(gist(await silent.fetchPage("http://gone.test"))).toBe("dns-failed");
});

test("a host's next address is tried when the first refuses", async () => {
  const site = await startWebServer({ "/": PAGE });
  const fetcher = testFetcher({ resolve: async () => ["127.0.0.3", "127.0.0.1"] });
  expect(gist(await fetcher.fetchPage(`http://two.test:${site.port}`))).toBe(PAGE);
});

describe("a resource", () => {
  test("may have any type and status", async () => {
    const site = await startWebServer({ "/a": { status: 404, headers: { "content-type": "text/css" }, body: "p{}" } });
    const outcome = await testFetcher().fetchResource(site.url("/a"));
    expect([outcome.httpStatus, gist(outcome), site.paths()]).toEqual([404, "p{}", ["/robots.txt", "/a"]]);
  });

  test("may be posted, under the fetcher's name, and is not retried then", async () => {
    const site = await startWebServer({
      "/": async (request) => ({ status: 500, body: Buffer.concat(await request.toArray()) }),
    });
    const headers = { "X-Token": "7", "User-Agent": "Browser", Host: "other.test", Connection: "upgrade" };
    const options = { method: "POST", headers, body: Buffer.from("q=1"), robots: false };
    expect(gist(await testFetcher({ userAgent: "mine/1" }).fetchResource(site.url(), options))).toBe("q=1");
    const sent = { "x-token": "7", "user-agent": "mine/1", host: `127.0.0.1:${site.port}` };
    expect(site.requests).toMatchObject([{ method: "POST", headers: sent }]);
  });

  test("has its redirects followed or returned", async () => {
    const site = await startWebServer({ "/old": redirectTo("/new", 303), "/new": (request) => request.method });
    const fetcher = testFetcher();
    expect(gist(await fetcher.fetchResource(site.url("/old"), { method: "POST" }))).toBe("GET");
    const manual = await fetcher.fetchResource(site.url("/old"), { redirect: "manual" });
    expect(manual).toMatchObject({ httpStatus: 303, headers: { location: "/new" } });
  });
});

test.each([{ concurrency: 0 }, { timeoutMs: Number.NaN }, { perHost: 1.5 }, { userAgent: "a\r\nb: c" }])(
  "the option %j is refused by name",
  (options) => expect(() => new Fetcher(options)).toThrow(Object.keys(options)[0]),
);

test("the manual lists every error code", () => {
  const manual = readFileSync(packageFile("docs/fetching.md"), "utf8");
  expect(FETCH_ERROR_CODES.filter((code) => !manual.includes(`| \`${code}\` |`))).toEqual([]);
});
