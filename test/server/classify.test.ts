import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { DocumentReader } from "../../src/core/model/document-reader.js";
import { loadModel } from "../../src/core/model/load-model.js";
import { Explanation } from "../../src/server/schemas/classify.js";
import { rootOf } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startServer } from "../support/start-server.js";
import { redirectTo, startWebServer } from "../support/web-server.js";
import { page, RECIPE, SPACE, TENNIS } from "./pages.js";

const BYTES = { "content-type": "application/octet-stream" };

test("a row gets the library's result, worked out on another thread and not stored", async () => {
  const server = await startServer();
  const row = { id: 7, url: "https://club.test/final", html: page(TENNIS, "The final") };
  const model = await loadModel();
  const plain = model.classify(row);
  const rich = model.classify(row, { top: 3, explain: true, iab: true, names: "ro" });
  const read = vi.spyOn(DocumentReader.prototype, "read");

  expect((await server.post("/v1/classify", { ...row, text: null, labels: ["x"], top: 9 })).body).toEqual(plain);
  expect((await server.post("/v1/classify?top=3&explain&iab=true&names=ro", row)).body).toEqual(rich);
  expect((await server.post("/v1/classify", `\ufeff${JSON.stringify(row)}`)).body).toEqual(plain);
  expect(read).not.toHaveBeenCalled();
  read.mockRestore();
  expect((await server.get("/v1/pages")).body.total).toBe(0);

  expect((await server.post("/v1/classify?store=true", row)).body).toEqual(plain);
  expect((await server.get("/v1/pages")).body.items[0].result.url).toBe(row.url);
});

test("a page may come as bytes in its own encoding, as text or as a file", async () => {
  const server = await startServer();
  const latin = Buffer.from(`<title>Caf\xe9 \x9aport</title><p>${TENNIS}`, "latin1");
  const html = await server.post("/v1/classify?url=club.test", latin, {
    "content-type": "text/html; charset=windows-1250",
  });
  expect(html.body).toMatchObject({ url: "club.test", title: "Café šport" });
  const text = await server.post("/v1/classify", Buffer.from(RECIPE, "utf16le"), {
    "content-type": "text/plain; charset=utf-16le",
  });
  expect(rootOf(text.body)).toBe("food");
  expect(text.body.id).toBeUndefined();
  const file = await server.post("/v1/classify?name=sky.html", page(SPACE), BYTES);
  expect([file.body.id, rootOf(file.body)]).toEqual(["sky.html", "science"]);
  expect((await server.post("/v1/classify?name=a.csv", "url\na.test\nb.test", BYTES)).code).toBe("several-rows");
  expect((await server.post("/v1/classify?name=a.pdf", "%PDF-1.7", BYTES)).code).toBe("unsupported-format");
});

test("a batch has one result for each row, in order, and a bad row spoils no other", async () => {
  const site = await startWebServer({ "/": page(SPACE), "/old": redirectTo("/") });
  const server = await startServer({ allowPrivate: true });
  const rows = [
    { url: site.url("/old") },
    { id: "a", text: RECIPE },
    { id: "b" },
    { url: site.url("/gone") },
    { text: TENNIS },
  ];
  const { results } = (await server.post("/v1/classify/batch", { rows })).body;
  expect(results.map(rootOf)).toEqual(["science", "food", undefined, undefined, "sports"]);
  expect(results[0].finalUrl).toBe(site.url("/"));
  expect([results[2].error.code, results[3].error.code]).toEqual(["no-content", "http-404"]);
  expect((await server.post("/v1/classify/batch", { rows: [] })).body).toEqual({ results: [] });
});

test("a batch keeps to the topics in `only`, and gives every root's score", async () => {
  const server = await startServer();
  const rows = [{ text: RECIPE }, { text: TENNIS }, {}];
  const { results } = (await server.post("/v1/classify/batch?only=sports&only=finance&scores", { rows })).body;
  expect(results.map(rootOf)).toEqual(["sports"]);
  expect(results[0].scores.sports).toBeGreaterThan(results[0].scores.food);
  expect((await server.post("/v1/classify/batch?only=sprot", { rows })).status).toBe(400);

  await server.upload("name=rows.json&only=food&scores", JSON.stringify(rows));
  await server.job(1);
  const lines = (await server.get("/v1/jobs/1/results")).body.trim().split("\n");
  expect(lines).toEqual([expect.stringContaining(",score_sports"), expect.stringContaining(",ok,food")]);
});

test("an explanation has the page's blocks with their roles, and marks exactly the deciding words", async () => {
  const html = `<title>Tennis 🎾 today</title><nav><a href="/">Home</a></nav><div hidden>tennis casino</div>
    <main><h1>🎾 Tennis</h1><p>${TENNIS} <b>&lt;script&gt;</b></p></main>`;
  const site = await startWebServer({ "/": html });
  const server = await startServer({ allowPrivate: true });
  const { result, page: text } = Explanation.parse((await server.post("/v1/explain", { url: site.url() })).body);
  expect(text!.blocks.map(({ role, heading, read }) => [role, heading, read])).toEqual([
    ["menu", 0, true],
    ["hidden", 0, false],
    ["main", 1, true],
    ["main", 0, true],
  ]);
  expect(text!.blocks[3]!.text).toBe(`${TENNIS} <script>`);
  const marked = [text!.title, ...text!.blocks].map(({ text, marks }) =>
    marks.map((mark) => text.slice(mark.start, mark.end)),
  );
  expect([marked[0]![0], marked[2], marked[3]]).toEqual(["Tennis", [], ["Tennis"]]);
  const evidence = result.evidence!.filter(({ section }) => section !== "url").map((word) => word.text.toLowerCase());
  expect(new Set(marked.flat().map((word) => word.toLowerCase()))).toEqual(new Set(evidence));

  const long = (await server.post("/v1/explain", { html: `<p>${TENNIS}</p>`.repeat(5000) })).body.page;
  expect([long.cut, long.blocks[0].read, long.blocks.at(-1).read]).toEqual([true, true, false]);
  expect((await server.post("/v1/explain", { url: site.url("/gone") })).body.page).toBeUndefined();
});

test("a wrong request is refused in one shape, with its cause", async () => {
  const server = await startServer();
  const refusals = [
    [server.post("/v1/classify", '{"text": '), 400, "invalid-json", "JSON"],
    [server.post("/v1/classify", { html: 3 }), 400, "invalid-request", "html"],
    [server.post("/v1/classify", []), 400, "invalid-request", "object"],
    [server.post("/v1/classify"), 400, "invalid-request", "object"],
    [server.post("/v1/classify", { id: 1 }), 400, "no-content", "url"],
    [server.post("/v1/classify?tpo=3", { text: "a" }), 400, "invalid-request", "tpo"],
    [server.post("/v1/classify?top=0", { text: "a" }), 400, "invalid-request", "top"],
    [server.post("/v1/classify?names=xx", { text: "a" }), 400, "unknown-language", "ro"],
    [server.post("/v1/classify/batch", { rows: [{}, { url: 1 }] }), 400, "invalid-request", "rows.1.url"],
    [
      server.post("/v1/classify", "a=b", { "content-type": "application/x-www-form-urlencoded" }),
      415,
      "unsupported-type",
      "application/json",
    ],
    [server.post("/v1/classify", "x", { "content-encoding": "gzip" }), 415, "unsupported-type", "Content-Encoding"],
    [
      server.post("/v1/batches", "x", { "content-type": "multipart/form-data; boundary=b" }),
      415,
      "unsupported-type",
      "--data-binary",
    ],
    [server.get("/v1/classify"), 404, "not-found", "there is a POST"],
    [server.post("/v1/nothing", {}), 404, "not-found", "/v1/nothing. /v1/openapi"],
    [server.get("/v1/jobs/x"), 400, "invalid-request", "id"],
    [server.get("/v1/jobs/%zz"), 400, "invalid-request", "url"],
    [server.get("/v1/health", { cookie: "x".repeat(20_000) }), 431, "too-large", "headers"],
  ] as const;
  for (const [answer, status, code, cause] of refusals) {
    expect(await answer).toMatchObject({ status, body: { error: { code, message: expect.stringContaining(cause) } } });
  }
  expect(server.logged).toEqual([]);
});

test("no request makes the server read a file", async () => {
  const secret = join(scratchFolder(), "secret.html");
  writeFileSync(secret, page(RECIPE, "Secret"));
  const server = await startServer({ allowPrivate: true });
  for (const url of [secret, pathToFileURL(secret).href]) {
    expect((await server.post("/v1/classify", { url })).body).toMatchObject({ status: "failed", topics: [] });
  }
  const named = await server.post(`/v1/classify?name=${secret}`, page(TENNIS, "Mine"), BYTES);
  expect(named.body.title).toBe("Mine");
  const listed = await server.upload("inputFormat=urls", `${secret}\n${pathToFileURL(secret)}`);
  expect(listed.status).toBe(400);
});

test("without allowPrivate, no route fetches a private address", async () => {
  const site = await startWebServer({ "*": page(TENNIS) });
  const server = await startServer();
  const url = site.url();
  const batch = await server.job((await server.upload("name=a.txt", url)).body.id);
  await server.post("/v1/submissions", { url });
  const results = [
    (await server.post("/v1/classify", { url })).body,
    (await server.post("/v1/classify?site=true", { url: `http://localhost:${site.port}/` })).body,
    (await server.post("/v1/explain", { url })).body.result,
    (await server.post("/v1/classify/batch", { rows: [{ url }] })).body.results[0],
    JSON.parse((await server.get(`/v1/jobs/${batch.id}/results?format=jsonl`)).body),
    (await server.post("/v1/submissions/1/accept")).body.result,
  ];
  expect(results.map((result) => result.error.code)).toEqual(results.map(() => "private-address"));
  expect(site.connections).toBe(0);
});
