import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { LocalHostLimiter } from "../../src/net/host-limiter.js";
import { retryAfterMs } from "../../src/net/transport.js";
import { WaitQueue } from "../../src/net/wait-queue.js";
import { gist, testFetcher } from "../support/test-fetcher.js";
import { startWebServer } from "../support/web-server.js";

const WAIT = { timeout: 30_000 };
const resolve = async () => ["127.0.0.1"];
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** A route that answers only after `open` is called. */
function gate() {
  let open!: () => void;
  const page = new Promise<string>((done) => {
    open = () => done("Here");
  });
  return { open, route: () => page };
}

test.each([
  ["one host, with or without www.,", (n: number) => (n % 2 ? "www.site.test" : "site.test"), 3],
  ["all hosts together", (n: number) => `site${n}.test`, 5],
])("requests to %s reach their limit and no more", async (_name, hostOf, limit) => {
  const { open, route } = gate();
  const site = await startWebServer({ "*": route });
  const fetcher = testFetcher({ resolve, robots: false, perHost: 3, concurrency: 5 });
  const outcomes = Promise.all(range(30).map((n) => fetcher.fetchPage(`http://${hostOf(n)}:${site.port}/${n}`)));
  await vi.waitFor(() => expect(site.requests).toHaveLength(limit), WAIT);
  await sleep(50);
  open();
  expect((await outcomes).map(gist)).toEqual(Array(30).fill("Here"));
  expect(site.peak).toBe(limit);
});

test("a busy host and a host that asks for a long wait hold up no other", async () => {
  const busy = await startWebServer({ "*": gate().route }, { host: "127.0.0.3" });
  const resting = await startWebServer(
    { "*": { status: 429, headers: { "retry-after": "600" } } },
    { host: "127.0.0.4" },
  );
  const free = await startWebServer({ "*": "Here" });
  const fetcher = testFetcher({
    robots: false,
    concurrency: 2,
    perHost: 1,
    maxRetryDelayMs: 600_000,
    timeoutMs: 600_000,
  });
  const stuck = Promise.allSettled(range(10).map((n) => fetcher.fetchPage((n % 2 ? busy : resting).url(`/${n}`))));
  await vi.waitFor(() => expect([busy.requests.length, resting.requests.length]).toEqual([1, 1]), WAIT);
  for (const n of range(5)) expect(gist(await fetcher.fetchPage(free.url(`/${n}`)))).toBe("Here");
  expect(resting.requests).toHaveLength(1);
  await fetcher.close();
  expect(await stuck).toMatchObject(Array(10).fill({ reason: { code: "fetcher-closed" } }));
});

test("retries back off, and a Retry-After is capped", async () => {
  const replies = [{ status: 500 }, { status: 502 }, { status: 503, headers: { "retry-after": "86400" } }, "Here"];
  const site = await startWebServer({ "/": () => replies.shift() });
  const fetcher = testFetcher({ robots: false, retries: 3, retryDelayMs: 40, maxRetryDelayMs: 300 });
  expect(gist(await fetcher.fetchPage(site.url()))).toBe("Here");
  for (const [index, leastMs] of [35, 75, 295].entries()) {
    expect(site.requests[index + 1]!.time - site.requests[index]!.time).toBeGreaterThan(leastMs);
  }
});

test("Retry-After is read as seconds or as a date", () => {
  const now = Date.parse("2020-01-01T00:00:00Z");
  const headers = ["7", "Wed, 01 Jan 2020 00:01:00 GMT", "Tue, 31 Dec 2019 00:00:00 GMT", "-5", "soon", ""];
  expect(headers.map((header) => retryAfterMs(header, now))).toEqual([7000, 60_000, ...Array(4).fill(undefined)]);
});

test("another host limiter sees every request, with the capped Crawl-delay and the rest asked for", async () => {
  const site = await startWebServer({
    "/robots.txt": "User-agent: *\nCrawl-delay: 3600",
    "/": { status: 429, headers: { "retry-after": "9" } },
  });
  const leases: unknown[] = [];
  const acquire = async (host: string, gapMs: number) => ({
    release: (restMs: number) => leases.push([host, gapMs, restMs]),
  });
  const fetcher = testFetcher({ resolve, retries: 0, hostDelayMs: 20, hostLimiter: { acquire } });
  await fetcher.fetchPage(`http://WWW.site.test:${site.port}`);
  expect(leases).toEqual([
    ["site.test", 20, 0],
    ["site.test", 5000, 9000],
  ]);
});

test("the local limiter spaces starts, and forgets a host that is idle", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limiter = new LocalHostLimiter(5);
  const began = performance.now();
  const starts = range(3).map(async () => {
    (await limiter.acquire("site.test", 100)).release(0);
    return performance.now() - began;
  });
  await vi.runAllTimersAsync();
  expect(await Promise.all(starts)).toEqual([0, 100, 200]);
  expect(limiter.size).toBe(0);
});

test("an aborted fetch rejects and frees its place, and the robots.txt that it shared still arrives", async () => {
  const { open, route } = gate();
  const site = await startWebServer({ "/robots.txt": route, "/slow": gate().route, "/": "Here" });
  const fetcher = testFetcher({ concurrency: 1, perHost: 1 });
  const [first, second] = [new AbortController(), new AbortController()];
  const early = fetcher.fetchPage(site.url(), { signal: first.signal });
  const slow = fetcher.fetchPage(site.url("/slow"), { signal: second.signal });
  const queued = fetcher.fetchPage(site.url(), { signal: second.signal });
  first.abort(new Error("first"));
  await expect(early).rejects.toThrow("first");
  open();
  await vi.waitFor(() => expect(site.paths()).toContain("/slow"), WAIT);
  second.abort(new Error("second"));
  await Promise.all([slow, queued].map((fetch) => expect(fetch).rejects.toThrow("second")));
  expect(gist(await fetcher.fetchPage(site.url()))).toBe("Here");
  expect(site.paths()).toEqual(["/robots.txt", "/slow", "/"]);
});

test("draining finishes the pages that were asked for and rejects the others", async () => {
  const { open, route } = gate();
  const site = await startWebServer({ "/0": route });
  const fetcher = testFetcher({ perHost: 1 });
  const outcomes = Promise.allSettled(range(3).map((n) => fetcher.fetchPage(site.url(`/${n}`))));
  await vi.waitFor(() => expect(site.paths()).toContain("/0"), WAIT);
  fetcher.drain();
  open();
  const closed = { reason: { code: "fetcher-closed" } };
  expect(await outcomes).toMatchObject([{ value: { ok: true } }, closed, closed]);
  expect(site.paths()).toEqual(["/robots.txt", "/0"]);
});

test("many hosts take one connection each, and few are left open", async () => {
  const site = await startWebServer({ "/": "Here" });
  site.server.keepAliveTimeout = 600_000;
  const fetcher = testFetcher({ resolve, concurrency: 16 });
  await Promise.all(range(400).map((n) => fetcher.fetchPage(`http://site${n}.test:${site.port}`)));
  expect([site.requests.length, site.connections]).toEqual([800, 400]);
  const open = () => new Promise<number>((done) => site.server.getConnections((_error, count) => done(count)));
  await vi.waitFor(async () => expect(await open()).toBeLessThanOrEqual(256), { timeout: 5000 });
});

test("waiters are admitted by ticket", async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(50), { maxLength: 40 }), async (tickets) => {
    const queue = new WaitQueue();
    const order: number[] = [];
    const waits = tickets.map((ticket) => queue.wait(ticket).then(() => order.push(ticket)));
    while (queue.admit());
    await Promise.all(waits);
    expect(order).toEqual(tickets.toSorted((a, b) => a - b));
  });
  await fc.assert(property);
});
