import { describe, expect, test } from "vitest";
import { loadModel } from "../../src/core/model/load-model.js";
import { type ClassifyAllOptions, classifyAll } from "../../src/pipeline/classify-all.js";
import { pageAbout, rootOf, SUBJECTS } from "../support/sample-pages.js";
import { until } from "../support/start-cli.js";
import { redirectTo, startWebServer } from "../support/web-server.js";

const model = await loadModel();

async function resultsOf(inputs, options: ClassifyAllOptions = {}) {
  const results = [];
  for await (const result of classifyAll(inputs, { model, ...options })) results.push(result);
  return results;
}

describe("classifyAll", () => {
  test("gives one result for each address or row, in order, and fetches only where it must", async () => {
    const site = await startWebServer({
      "/old": redirectTo("/cake"),
      "/cake": pageAbout("food"),
      "/vip": { status: 403 },
    });
    const results = await resultsOf([
      site.url("/old"),
      { id: 7, url: site.url("/held"), html: pageAbout("sports") },
      { url: site.url("/vip") },
      { url: site.url("/blank"), text: "" },
      null,
      {},
    ]);
    expect(results).toMatchObject([
      { url: site.url("/old"), finalUrl: site.url("/cake"), httpStatus: 200, status: "ok", title: "Lemon cake recipe" },
      { id: "7", url: site.url("/held"), status: "ok" },
      { status: "blocked", httpStatus: 403, topics: [], error: { code: "http-403" } },
      { status: "empty", topics: [] },
      { status: "failed", error: { code: "bad-row" } },
      { status: "failed", error: { code: "no-content" } },
    ]);
    expect(results.slice(0, 2).map(rootOf)).toEqual(["food", "sports"]);
    expect(site.paths().sort()).toEqual(["/cake", "/old", "/robots.txt", "/vip"]);
  });

  test("threads give the main thread's results and leave the caller's bytes alone", async () => {
    const rows = Array.from({ length: 300 }, (_, id) => {
      const html = pageAbout(SUBJECTS[id % 3], { title: `Page ${id} ș` }) + " ".repeat(id === 100 ? 3_000_000 : id);
      return { id, html: id % 4 ? Buffer.from(html) : html, notForThreads: () => id };
    });
    const threaded = await resultsOf(rows, { threads: 2, top: 2, explain: true });
    expect(threaded).toEqual(rows.map((row) => model.classify(row, { top: 2, explain: true })));
    expect(threaded[299].title).toBe("Page 299 ș");
  });

  test("a download that is cut at the size limit is classified with a warning", async () => {
    const site = await startWebServer({ "/": pageAbout("food") + " ".repeat(5000) });
    expect(await resultsOf([site.url()], { maxBytes: 1000 })).toMatchObject([
      { status: "ok", warnings: ["truncated"] },
    ]);
  });

  test("a host that hangs holds up no other", async () => {
    const quick = await startWebServer({ "*": pageAbout("food") }, { host: "127.0.0.2" });
    const slow = await startWebServer({ "*": () => until(() => quick.requests.length === 20).then(() => "late") });
    const urls = (site, count) => Array.from({ length: count }, (_, index) => site.url(`/${index}`));
    const inputs = [...urls(slow, 600), ...urls(quick, 20)];
    const results = await resultsOf(inputs, { fetch: { robots: false, concurrency: 4, timeoutMs: 50_000 } });
    expect(results.map(({ url, httpStatus }) => [url, httpStatus])).toEqual(inputs.map((url) => [url, 200]));
  });

  test("leaving the loop closes the input and the requests in flight", async () => {
    let hungUp = false;
    let inputClosed = false;
    const site = await startWebServer({
      "/first": () => until(() => site.paths().includes("/hangs")).then(() => pageAbout("food")),
      "/hangs": (_, response) =>
        void response.on("close", () => {
          hungUp = true;
        }),
    });
    async function* endless() {
      try {
        yield site.url("/first");
        for (;;) yield site.url("/hangs");
      } finally {
        inputClosed = true;
      }
    }
    for await (const result of classifyAll(endless(), { model })) {
      expect(rootOf(result)).toBe("food");
      break;
    }
    await until(() => hungUp && inputClosed);
  });

  test("a signal ends the run with its reason", async () => {
    const controller = new AbortController();
    const site = await startWebServer({ "/": () => controller.abort(new Error("enough")) });
    await expect(resultsOf([site.url()], { signal: controller.signal })).rejects.toThrow("enough");
  });

  test.each([
    ["a single string", "example.com", {}, "invalid-input"],
    ["no threads", [], { threads: 0 }, "invalid-option"],
    ["a negative top", [], { top: -1 }, "invalid-option"],
    ["a bad fetch option", [], { fetch: { perHost: 0 } }, "invalid-option"],
    ["a size that is no number", [], { maxBytes: Number.NaN }, "invalid-option"],
    ["a misspelt option", [], { treads: 2 }, "invalid-option"],
    ["a misspelt fetch option", [], { fetch: { timeout: 5 } }, "invalid-option"],
    ["a model that is a path", [], { model: "mine.model" }, "not-a-model"],
    ["an unknown language", [], { names: "xx" }, "unknown-language"],
  ])("refuses %s", async (_, inputs, options, code) => {
    await expect(resultsOf(inputs, options)).rejects.toMatchObject({ code });
  });

  test("refuses a model in place of the options, rather than use the bundled one", async () => {
    await expect(classifyAll([{ text: "soup" }], model as never).next()).rejects.toThrow("pass { model }");
  });
});

describe("judging a site", () => {
  test("inner pages speak for a front page that says nothing", async () => {
    const site = await startWebServer({
      "/": '<nav><a href="/a"><img></a> <a href="/b"><img></a> <a href="/gone"><img></a></nav>',
      "/a": pageAbout("food"),
      "/b": pageAbout("food"),
    });
    const [alone] = await resultsOf([site.url()]);
    const [whole] = await resultsOf([site.url("/deep/page.html")], { site: true });
    expect(alone.status).toBe("empty");
    expect(whole).toMatchObject({
      url: site.url("/deep/page.html"),
      finalUrl: site.url(),
      status: "ok",
      language: "en",
    });
    expect(whole.topics).toHaveLength(1);
    expect(rootOf(whole)).toBe("food");
  });

  test("reads a few pages from different sections, and no chores, files or other hosts", async () => {
    const other = await startWebServer({}, { host: "127.0.0.2" });
    const chores = [other.url("/x"), "/logout", "/privacy-policy", "/report.pdf", "/index.html", "/de/", "#top"];
    const links = [...chores, "/news/1", "/news/2", "/news/3", "/club/1", "/team/1", "/shop/1", "/fans/1"];
    const site = await startWebServer({ "/": pageAbout("finance", { links }), "*": pageAbout("sports") });
    const [result] = await resultsOf([site.url()], { site: true, top: 2, fetch: { robots: false } });
    expect(site.paths().sort()).toEqual(["/", "/club/1", "/news/1", "/shop/1", "/team/1"]);
    expect(other.requests).toEqual([]);
    expect(result.topics.map(({ id, runnerUp }) => [id.split("/")[0], runnerUp])).toEqual([
      ["sports", undefined],
      ["finance", true],
    ]);
  });

  test("a site in a folder of a shared host keeps to that folder", async () => {
    const site = await startWebServer({ "*": pageAbout("food", { links: ["/~bob/cars", "/~ann/cakes", "/"] }) });
    await resultsOf([site.url("/~ann/")], { site: true, fetch: { robots: false } });
    expect(site.paths()).toEqual(["/~ann/", "/~ann/cakes"]);
  });

  test("a dead site keeps its error", async () => {
    const site = await startWebServer({ "/": { status: 403 } });
    expect(await resultsOf([site.url()], { site: true })).toMatchObject([{ status: "blocked", topics: [] }]);
  });
});
