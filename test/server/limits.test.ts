import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { SERVER_LIMITS } from "../../src/server/limits.js";
import { rootOf } from "../support/sample-pages.js";
import { until } from "../support/start-cli.js";
import { startServer, type TestServer } from "../support/start-server.js";
import { startWebServer } from "../support/web-server.js";
import { gate, page, TENNIS } from "./pages.js";

const JSON_TYPE = { "content-type": "application/json" };

/** Sends only the headers of a request. */
function announce(server: TestServer, path: string, bytes: number) {
  const begun = server.begin("POST", path, { ...JSON_TYPE, "content-length": String(bytes) });
  begun.request.flushHeaders();
  return begun;
}

function backlogIs(server: TestServer, what: "rows" | "bytes", value: number) {
  return until(async () => (await server.get("/metrics")).body.includes(`\nwebtaxon_backlog_${what} ${value}\n`));
}

test("a page of 10 MB fits, even with JSON escapes that triple it", async () => {
  const server = await startServer();
  const body = `{"html": "<p>${TENNIS}</p><!--${"\\u00e9".repeat(4_999_900)}-->"}`;
  const { body: result } = await server.post("/v1/classify", body);
  expect([rootOf(result), result.warnings]).toEqual(["sports", []]);
});

test("a body or a batch past its limit gets 413, before the body has been sent", async () => {
  const server = await startServer();
  const { pageBodyBytes, uploadBytes, smallBodyBytes, batchRows, jsonValues } = SERVER_LIMITS;
  for (const [path, limit] of Object.entries({
    "/v1/classify": pageBodyBytes,
    "/v1/batches": uploadBytes,
    "/v1/corrections": smallBodyBytes,
  })) {
    const { request, answer } = announce(server, path, limit + 1);
    expect(await answer).toMatchObject({ status: 413, code: "too-large" });
    request.destroy();
  }
  const endless = server.begin("POST", "/v1/corrections", { ...JSON_TYPE, connection: "keep-alive" });
  endless.request.write(Buffer.alloc(smallBodyBytes + 1));
  expect((await endless.answer).status).toBe(413);
  endless.request.destroy();

  const rows = Array.from({ length: batchRows }, () => ({ text: "tennis" }));
  expect((await server.post("/v1/classify/batch", { rows })).body.results).toHaveLength(batchRows);
  expect((await server.post("/v1/classify/batch", { rows: [...rows, {}] })).status).toBe(413);
  expect((await server.post("/v1/classify", "[".repeat(3 * jsonValues))).status).toBe(413);
  expect((await server.post("/v1/classify", { text: '"[{,'.repeat(jsonValues) })).status).toBe(200);
  await backlogIs(server, "bytes", 0);
});

test("a client that reads only after it has sent all of too large a body still gets its 413", async () => {
  const { port } = new URL((await startServer()).url);
  const body = Buffer.alloc(SERVER_LIMITS.pageBodyBytes + 1);
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  socket.write(
    `POST /v1/classify HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  expect(await new Promise((resolve) => socket.write(body, resolve))).toBeFalsy();
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413/);
});

test("a full backlog of bytes gets 429, and clients that hang up give their share back", async () => {
  const server = await startServer();
  const { backlogBytes, pageBodyBytes } = SERVER_LIMITS;
  const senders = Array.from({ length: backlogBytes / pageBodyBytes }, () =>
    announce(server, "/v1/classify", pageBodyBytes),
  );
  await backlogIs(server, "bytes", backlogBytes);
  expect(await server.post("/v1/classify", { text: "a" })).toMatchObject({
    status: 429,
    code: "busy",
    headers: { "retry-after": "1" },
  });
  expect((await server.get("/v1/health")).status).toBe(200);
  for (const { request } of senders) request.destroy();
  await backlogIs(server, "bytes", 0);
  expect((await server.post("/v1/classify", { text: "a" })).status).toBe(200);
  expect(server.logged).toEqual([]);
});

test("a full backlog of rows gets 429, and the rest of a batch whose client has gone is not fetched", async () => {
  const { open, opened } = gate();
  const site = await startWebServer({ "*": () => opened.then(() => page(TENNIS)) });
  const server = await startServer({ allowPrivate: true, fetch: { robots: false } });
  const { backlogRows, batchRows } = SERVER_LIMITS;
  const rows = Array.from({ length: batchRows }, (_, at) => ({ url: site.url(`/${at}`) }));
  const senders = Array.from({ length: backlogRows / batchRows }, () =>
    server.begin("POST", "/v1/classify/batch", JSON_TYPE),
  );
  for (const { request } of senders) request.end(JSON.stringify({ rows }));
  await backlogIs(server, "rows", backlogRows);
  expect((await server.post("/v1/classify", { text: "a" })).code).toBe("busy");
  for (const { request } of senders) request.destroy();
  open();
  await backlogIs(server, "rows", 0);
  expect(site.requests.length).toBeLessThan(batchRows);
  expect(site.peak).toBeLessThanOrEqual(2);
});

test("too many open jobs get 429 until one is stopped", async () => {
  const { open, opened } = gate();
  const site = await startWebServer({ "*": () => opened.then(() => page(TENNIS)) });
  const server = await startServer({ allowPrivate: true });
  for (let job = 0; job < SERVER_LIMITS.openJobs; job++) await server.upload("name=a.txt", site.url());
  expect(await server.upload("name=a.txt", site.url())).toMatchObject({ status: 429, code: "too-many-jobs" });
  expect((await server.post(`/v1/jobs/${SERVER_LIMITS.openJobs}/stop`)).body.state).toBe("stopped");
  expect((await server.upload("name=a.txt", site.url())).status).toBe(202);
  open();
});

test("a visitor's submissions are limited, and only a trusted proxy may say who the visitor is", async () => {
  for (const trustedProxies of [[], ["127.0.0.1"]]) {
    const server = await startServer({ public: true, trustedProxies });
    const submit = (url: string, ip = "192.0.2.1") =>
      server.visitor.post("/v1/submissions", { url }, { "x-forwarded-for": ip });
    expect((await submit("not an address")).code).toBe("invalid-address");
    for (let site = 0; site < SERVER_LIMITS.visitorSubmissions.count; site++) {
      expect((await submit(`site${site}.test`)).status).toBe(202);
    }
    const refused = await submit("more.test", "192.0.2.9, 192.0.2.1");
    expect([refused.status, refused.code]).toEqual([429, "rate-limited"]);
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(3000);
    expect((await submit("more.test", "192.0.2.2")).status).toBe(trustedProxies.length > 0 ? 202 : 429);
    expect((await server.post("/v1/submissions", { url: "own.test" })).status).toBe(202);
  }
});

test("a visitor's requests are limited, and the owner's are not", async () => {
  const server = await startServer({ public: true });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  for (let at = 0; at < SERVER_LIMITS.visitorRequests.count; at++) {
    expect((await server.visitor.get("/v1/search")).status).toBe(400);
  }
  expect((await server.visitor.get("/v1/taxonomy")).code).toBe("rate-limited");
  expect((await server.get("/v1/taxonomy")).status).toBe(200);
  vi.setSystemTime(Date.now() + SERVER_LIMITS.visitorRequests.perMs);
  expect((await server.visitor.get("/v1/taxonomy")).status).toBe(200);
});

test("an IPv6 network is one visitor, and so are both spellings of an IPv4 address", async () => {
  const server = await startServer({ public: true, trustedProxies: ["127.0.0.1"] });
  const submit = async (ip: string) =>
    (await server.visitor.post("/v1/submissions", { url: "site.test" }, { "x-forwarded-for": ip })).status;
  for (const ip of ["2001:db8::1", "192.0.2.1"]) {
    for (let turn = 0; turn < SERVER_LIMITS.visitorSubmissions.count; turn++) await submit(ip);
  }
  const others = ["2001:db8::ffff", "::ffff:192.0.2.1", "2001:db8:0:1::1", "::ffff:192.0.2.2"];
  expect(await Promise.all(others.map(submit))).toEqual([429, 429, 202, 202]);
});
