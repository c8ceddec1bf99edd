import { expect, test, vi } from "vitest";
import type { FetcherOptions } from "../../src/net/fetch-options.js";
import { gist, testFetcher } from "../support/test-fetcher.js";
import { startWebServer } from "../support/web-server.js";

const WAIT = { timeout: 30_000 };
const hosts = (prefix: string, length: number) => Array.from({ length }, (_, index) => `${prefix}${index}.test`);

/** A web in which names that start with "live" exist, and whose name server can be made to fail. */
async function startWeb(options: FetcherOptions["outage"] = {}) {
  const site = await startWebServer({ "*": "Here" });
  const dns = { failure: "" };
  const changes: string[] = [];
  const fetcher = testFetcher({
    outage: { ...options, onChange: (state) => changes.push(state) },
    resolve: async (name) => {
      if (!dns.failure && name.startsWith("live")) return ["127.0.0.1"];
      throw Object.assign(new Error("no address"), { code: dns.failure || "ENOTFOUND" });
    },
  });
  const fetchAll = (names: string[]) =>
    Promise.all(names.map(async (name) => gist(await fetcher.fetchPage(`http://${name}:${site.port}`))));
  return { site, dns, changes, fetcher, fetchAll };
}

test("a list of dead domains is no outage, at the start or after live ones", async () => {
  const { fetchAll, changes } = await startWeb();
  expect(await fetchAll(hosts("dead", 50))).toEqual(Array(50).fill("dns-not-found"));
  await fetchAll(hosts("live", 3));
  expect(await fetchAll(hosts("dead-too", 50))).toEqual(Array(50).fill("dns-not-found"));
  expect(changes).toEqual([]);
});

test.each(["ETIMEOUT", "ENOTFOUND"])(
  "when every name fails with %s, fetching pauses and loses nothing",
  async (code) => {
    const { fetchAll, dns, changes } = await startWeb();
    await fetchAll(hosts("live", 3));
    dns.failure = code;
    const outcomes = fetchAll(["live-a.test", "dead.test"]);
    await vi.waitFor(() => expect(changes).toEqual(["down"]), WAIT);
    const later = fetchAll(["live-b.test"]);
    dns.failure = "";
    expect([...(await outcomes), ...(await later)]).toEqual(["Here", "dns-not-found", "Here"]);
    expect(changes).toEqual(["down", "up"]);
  },
);

test("a network that stays down ends every fetch with an error, not a result", async () => {
  const { fetchAll, site } = await startWeb({ maxPauseMs: 100 });
  await fetchAll(hosts("live", 3));
  await site.close();
  const outcomes = await Promise.allSettled(hosts("live-new", 20).map((name) => fetchAll([name])));
  expect(outcomes).toMatchObject(Array(20).fill({ reason: { code: "network-down" } }));
  await expect(fetchAll(["live0.test"])).rejects.toThrow(/seems to be down.*refused.*resume/);
});

test("a network that is down from the start is waited for", async () => {
  const { fetchAll, dns, changes } = await startWeb();
  dns.failure = "ECONNREFUSED";
  const outcomes = fetchAll(hosts("live", 12));
  await vi.waitFor(() => expect(changes).toEqual(["down"]), WAIT);
  dns.failure = "";
  expect(await outcomes).toEqual(Array(12).fill("Here"));
});

test("a few silent hosts, or many pages of one, are results", async () => {
  const { fetchAll, dns, changes } = await startWeb();
  dns.failure = "ESERVFAIL";
  expect(await fetchAll(["a.test", ...Array(20).fill("b.test")])).toEqual(Array(21).fill("dns-failed"));
  expect(changes).toEqual([]);
});

test("the one server of a list is waited for when it goes away", async () => {
  const { fetchAll, site, changes } = await startWeb();
  await fetchAll(["live.test"]);
  await site.close();
  const outcomes = fetchAll(Array(10).fill("live.test"));
  await vi.waitFor(() => expect(changes).toEqual(["down"]), WAIT);
  await site.reopen();
  expect(await outcomes).toEqual(Array(10).fill("Here"));
});

test("draining ends a pause at once", async () => {
  const { fetchAll, fetcher, dns, changes } = await startWeb();
  dns.failure = "ETIMEOUT";
  const outcomes = fetchAll(hosts("live", 12));
  await vi.waitFor(() => expect(changes).toEqual(["down"]), WAIT);
  fetcher.drain();
  await expect(outcomes).rejects.toMatchObject({ code: "fetcher-closed" });
});
