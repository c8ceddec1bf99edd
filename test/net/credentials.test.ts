import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withoutCredentials } from "../../src/core/credentials.js";
import { loadModel } from "../../src/core/model/load-model.js";
import { openPipeline } from "../../src/pipeline/pipeline.js";
import { page } from "../crawl/small-web.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { PRIVATE_HOST, testFetcher } from "../support/test-fetcher.js";
import { redirectTo, startWebServer } from "../support/web-server.js";

const model = await loadModel();
const pipelineOf = (fetcher) => openPipeline({ model, threads: 1, fetch: fetcher && {} }, { fetcher });

test.each([
  ["https://ann:secret@Example.test/a?b", "https://Example.test/a?b"],
  ["https://token@example.test", "https://example.test"],
  ["http://ann:s@cret@example.test/@ann", "http://example.test/@ann"],
  ["http://ann:se/cr#et two@example.test/", "http://example.test/"],
  ["http://ann:1234@[::1]:8080/", "http://[::1]:8080/"],
  [" http:ann:secret@example.test", " http:example.test"],
  ["//ann:secret@example.test", "//example.test"],
  ["ann:secret@example.test/a", "ann@example.test/a"],
  ["From ftp://a:b@one.test to http://c:d@two.test.", "From ftp://one.test to http://two.test."],
])("%j is shown as %j", (text, shown) => expect(withoutCredentials(text)).toBe(shown));

test.each([
  "https://example.test:8080/@ann",
  "example.test:8080/?to=ann@example.test",
  "https://example.test/a:b@c",
  "http://[::1]/@ann",
  "mailto:ann@example.test",
  "http://example.test: write to ann@example.test",
])("%j holds no password, and stays", (text) => expect(withoutCredentials(text)).toBe(text));

test("a password is no word of the page, and is in no result", async () => {
  const url = "https://ann:football@example.test/";
  const options = { explain: true, top: 3 };
  const html = page("sports");
  expect(model.classify({ url, html }, options)).toEqual(
    model.classify({ url: "https://example.test/", html }, options),
  );
  const failed = await (await pipelineOf(testFetcher())).classifyItem({
    row: { url: "http://ann:secret/x@gone.test" },
  });
  expect(failed.error?.code).toBe("invalid-url");
  expect(JSON.stringify(failed)).not.toContain("secret");
});

test.each([[["classify"]], [["crawl", "--topic", "sports"]]])(
  "%j logs in with a password, and neither prints nor stores it",
  async (command) => {
    const site = await startWebServer({
      "/": ({ headers }) => (headers.authorization ? page("sports", '<a href="/next">Football</a>') : { status: 401 }),
    });
    const folder = scratchFolder();
    const address = `http://ann:hunter2@127.0.0.1:${site.port}/`;
    const { stdout, stderr } = await runCli([...command, address, "--db", join(folder, "a.db")]);
    expect(parseLines(stdout)[0]).toMatchObject({ url: site.url(), status: "ok" });
    const stored = readdirSync(folder).map((file) => readFileSync(join(folder, file), "latin1"));
    expect([stdout, stderr, ...stored].join().includes("hunter2")).toBe(false);
  },
);

test("a visit says whether it had a password or went by a private address", async () => {
  const open = await startWebServer({ "/": page("sports") });
  const intranet = await startWebServer({ "/": redirectTo(open.url()) }, { host: PRIVATE_HOST });
  const pipeline = await pipelineOf(testFetcher());
  const urls = [open.url(), intranet.url(), open.url().replace("//", "//ann:secret@")];
  expect(
    (await Promise.all(urls.map((url) => pipeline.visit({ row: { url } })))).map((visit) => visit.provenance),
  ).toEqual([
    { isPrivate: false, hadCredentials: false },
    { isPrivate: true, hadCredentials: false },
    { isPrivate: false, hadCredentials: true },
  ]);
});

test("with fetching off, a row with only an address fails and nothing is asked", async () => {
  const site = await startWebServer({ "/": page("sports") });
  const pipeline = await pipelineOf(false);
  const item = { row: { url: site.url() } };
  expect(await pipeline.classifyItem(item)).toMatchObject({ status: "failed", error: { code: "not-fetched" } });
  expect(await pipeline.classifyItem({ row: { url: site.url(), html: page("sports") } })).toMatchObject({
    status: "ok",
  });
  expect(site.requests).toEqual([]);
});
