import { EventEmitter, once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { expect, test } from "vitest";
import { loadClassifier } from "../../src/core/model/load-model.js";
import { PageDetail, SearchAnswer, SimilarAnswer, Site, TaxonomyAnswer } from "../../src/server/schemas/directory.js";
import { ModelJob } from "../../src/server/schemas/jobs.js";
import { rootOf } from "../support/sample-pages.js";
import { startServer } from "../support/start-server.js";
import { startWebServer } from "../support/web-server.js";
import { page, RECIPE, SPACE, TENNIS } from "./pages.js";

const ROWS = [
  { url: "https://club.test/", html: page(`${TENNIS} Open on Sunday.`, "Tennis club") },
  { url: "https://cakes.test/", html: page(`${RECIPE} Best on Sunday.`, "Cakes") },
  { url: "https://sky.test/", html: page(SPACE, "Night sky") },
  { url: "https://vague.test/a", text: "Some notes on this and that" },
];

async function filledServer() {
  const server = await startServer();
  await server.post("/v1/classify/batch?store=true", { rows: ROWS });
  return server;
}

test("the taxonomy has counts, and names in the reader's language", async () => {
  const server = await filledServer();
  const { catalogue, labels } = await loadClassifier();
  const taxonomy = TaxonomyAnswer.parse((await server.get("/v1/taxonomy")).body);
  expect(taxonomy).toMatchObject({ language: "en", pages: 4, sites: 4 });
  expect(taxonomy.topics.map(({ id }) => id).sort()).toEqual(labels.toSorted());
  expect(taxonomy.topics.find(({ id }) => id === "sports/tennis")).toMatchObject({
    parent: "sports",
    label: "Tennis",
    sites: 1,
    pages: 1,
  });

  const inCzech = { "accept-language": "de-DE, ro;q=0.5, cs-CZ;q=0.8, fa;q=0" };
  const czech = (await server.get("/v1/taxonomy", inCzech)).body;
  expect(czech.language).toBe("cs");
  expect(czech.topics[1].name).toBe(catalogue.nameOf(czech.topics[1].id, "cs"));
  const site = Site.parse((await server.get("/v1/sites?topic=Tennis&names=FA", inCzech)).body.items[0]);
  expect(site).toMatchObject({
    host: "club.test",
    pages: 1,
    topics: [{ name: catalogue.nameOf("sports/tennis", "fa") }],
  });
  expect((await server.get("/v1/taxonomy?names=xx")).code).toBe("unknown-language");
  expect((await server.get("/v1/sites?topic=nonsense")).code).toBe("unknown-topic");
});

test("a search groups its hits by category, and keeps to the topics asked for", async () => {
  const server = await filledServer();
  const { hits, groups } = SearchAnswer.parse((await server.get("/v1/search?q=sunday")).body);
  const grouped = Object.fromEntries(groups.map((group) => [group.id, group.hits.map((at) => hits[at]!.url)]));
  expect(grouped).toMatchObject({ sports: ["https://club.test/"], food: ["https://cakes.test/"] });
  const narrow = (await server.get("/v1/search?q=sunday&topic=food&topic=travel")).body;
  expect(narrow.hits.map(rootOf)).toEqual(["food"]);
  expect((await server.get("/v1/search?q=sunday&limit=1")).body.more).toBe(true);
  expect((await server.get(`/v1/search?q=${encodeURIComponent("\"'); -- \0*")}`)).status).toBe(200);
});

test("visitors get snippets, whole counts and like pages, and a hidden page is none to them", async () => {
  const server = await startServer({ public: true, token: "a-token-for-the-owner" });
  const rows = ["a", "b", "c"].map((name) => ({ id: name, url: `https://${name}.example/`, html: page(TENNIS, name) }));
  await server.post("/v1/classify/batch?store=true", { rows });
  await server.post("/v1/hidden-sites", { address: "c.example" });
  const found = SearchAnswer.parse((await server.visitor.get("/v1/search?q=volley&limit=1")).body);
  expect(found).toMatchObject({ total: 2, roots: [{ id: "sports", total: 2 }], groups: [{ hits: [0], total: 2 }] });
  const { snippet, marks } = found.hits[0]!;
  expect(snippet!.slice(marks![0]!.start, marks![0]!.end)).toBe("volley");
  const like = SimilarAnswer.parse((await server.visitor.get("/v1/similar?address=a.example")).body);
  expect(like.hits.map(({ id, url }) => [id, url])).toEqual([[undefined, "https://b.example/"]]);
  expect((await server.get("/v1/similar?address=a.example")).body.total).toBe(2);
  expect(await server.visitor.get("/v1/similar?address=c.example")).toMatchObject({
    status: 404,
    code: "unknown-page",
  });
});

test("a correction takes a page out of review and holds for later requests, until it is undone", async () => {
  const server = await filledServer();
  const queue = async () => (await server.get("/v1/pages?review=true")).body;
  const [least] = (await queue()).items;
  expect(least.result.url).toBe("https://vague.test/a");
  const detail = PageDetail.parse((await server.get(`/v1/pages/${least.id}`)).body);
  expect([detail.opinion!.topics.length, detail.page!.blocks[0]!.text]).toEqual([5, ROWS[3]!.text]);

  const made = await server.post("/v1/corrections", { address: least.result.url, topics: ["Sports > Tennis"] });
  expect(made).toMatchObject({ status: 201, body: { scope: "page", topics: ["sports/tennis"] } });
  expect((await queue()).total).toBe(3);
  expect((await server.get("/v1/corrections")).body).toEqual({ total: 1, items: [made.body] });
  for (const query of ["iab", "iab&store"]) {
    const { body } = await server.post(`/v1/classify?${query}`, ROWS[3]);
    expect(body).toMatchObject({ corrected: true, topics: [{ id: "sports/tennis", score: 1, iab: {} }] });
  }

  expect((await server.delete(`/v1/corrections/${made.body.id}`)).status).toBe(200);
  expect((await server.delete(`/v1/corrections/${made.body.id}`)).status).toBe(404);
  expect((await queue()).total).toBe(4);
  expect((await server.post("/v1/classify", ROWS[3])).body.corrected).toBeUndefined();
  expect((await server.get("/v1/pages/99")).status).toBe(404);
});

test("adapting shows its score, holds after a restart, and can be rolled back", async () => {
  const first = await startServer();
  const text = (at: number) => `Zorblat quenching of the flimwort, with zorblat and flimwort drills, part ${at}.`;
  const rows = Array.from({ length: 8 }, (_, at) => ({ url: `https://site${at}.test/`, text: text(at) }));
  const topicOf = async (server: typeof first) =>
    (await server.post("/v1/classify", { text: text(9) })).body.topics[0]?.id;
  await first.post("/v1/classify/batch?store=true", { rows });
  expect((await first.post("/v1/model/adapt")).code).toBe("no-corrections");
  expect((await first.post("/v1/model/rollback")).code).toBe("nothing-to-roll-back");
  const [original, originalTopic] = [(await first.get("/v1/model")).body, await topicOf(first)];

  for (const { url } of rows.slice(1)) await first.post("/v1/corrections", { address: url, topics: ["sports/tennis"] });
  const started = await first.post("/v1/model/adapt");
  const job = ModelJob.parse(await first.job(started.body.id));
  expect(job).toMatchObject({
    state: "done",
    done: 8,
    total: 8,
    adaptation: { corrections: 7, heldOut: 7, before: 0 },
  });
  expect(job.adaptation!.after).toBeGreaterThan(0.5);
  expect(job).toMatchObject({ changed: 1, changes: [{ name: rows[0]!.url, to: "sports/tennis" }] });
  expect(await topicOf(first)).toBe("sports/tennis");
  await first.close();

  const second = await startServer({ db: first.db });
  const storedTopic = async () => (await second.get("/v1/pages?host=site0.test")).body.items[0].result.topics[0]?.id;
  expect([await topicOf(second), await storedTopic()]).toEqual(["sports/tennis", "sports/tennis"]);
  const answers = await Promise.all([second.post("/v1/model/rollback"), second.post("/v1/model/rollback")]);
  expect(answers.map(({ status }) => status).sort()).toEqual([202, 409]);
  expect((await second.get("/v1/model")).body).toEqual({ ...original, corrections: 7 });
  expect(await topicOf(second)).toBe(originalTopic);
  await second.job(answers.find(({ status }) => status === 202)!.body.id);
  expect(await storedTopic()).not.toBe("sports/tennis");
});

test("a rollback reaches a crawl that is running, and no page keeps the adapted model's topic", async () => {
  const text = (at: number) => `Zorblat quenching of the flimwort, with zorblat and flimwort drills, part ${at}.`;
  const pages = [0, 1, 2, 3, 4].map((at) => page(`${text(at)} <a href="/${at + 1}">flimwort</a>`, `Zorblat ${at}`));
  const events = new EventEmitter();
  const reached = once(events, "reached");
  const heldUntil = (event: string, html: string) => {
    const released = once(events, event);
    return async (_request: IncomingMessage, response: ServerResponse) => {
      events.emit("reached");
      await released;
      response.setHeader("content-type", "text/html").end(html);
    };
  };
  const site = await startWebServer({
    ...Object.fromEntries(pages.map((html, at) => [`/${at}`, html])),
    "/2": heldUntil("rolled back", pages[2]!),
    "/4": heldUntil("judged again", pages[4]!),
  });
  const server = await startServer({ allowPrivate: true });
  const plain = (await server.get("/v1/model")).body;
  await server.post("/v1/classify?store", { url: "https://taught.test/", html: pages[0] });
  await server.post("/v1/corrections", { address: "taught.test", topics: ["sports/tennis"] });
  await server.job((await server.post("/v1/model/adapt")).body.id);

  const crawl = await server.post("/v1/crawls", { seeds: [site.url("/0")], topics: ["sports"], scope: "host" });
  await reached;
  const rollback = await server.post("/v1/model/rollback");
  events.emit("rolled back");
  expect((await server.job(rollback.body.id)).state).toBe("done");
  events.emit("judged again");
  expect((await server.job(crawl.body.id)).state).toBe("done");
  const stored = await Promise.all(pages.map((_, at) => server.directory.page(site.url(`/${at}`))));
  expect(stored.map((one) => one?.modelId)).toEqual(pages.map(() => plain.id));
});

test("everyday words suggest topics, to visitors too, and nonsense none", async () => {
  const { visitor } = await startServer({ public: true });
  const first = async (q: string) =>
    (await visitor.get(`/v1/taxonomy/suggestions?q=${encodeURIComponent(q)}`)).body.topics[0];
  expect(await Promise.all(["soccer", "socc", "Movies", "clothes", "biserică", "xyzzy"].map(first))).toEqual([
    "sports/football",
    "sports/football",
    "entertainment/film",
    "fashion/clothing",
    "religion/christianity",
    undefined,
  ]);
});

test("adapting fails with its cause where no stored page is corrected", async () => {
  const server = await startServer();
  await server.post("/v1/corrections", { address: "unseen.test", topics: ["sports"] });
  const job = await server.job((await server.post("/v1/model/adapt")).body.id);
  expect(job).toMatchObject({ state: "failed", error: { code: "no-corrections" } });
});

test("a submitted site is fetched and listed only once the owner accepts it", async () => {
  const site = await startWebServer({ "/": page(TENNIS, "Club") });
  const server = await startServer({ public: true, allowPrivate: true });
  const submit = (body: object) => server.visitor.post("/v1/submissions", body);
  await submit({ url: site.url(), topic: "Tennis", note: "<b>Ours</b>" });
  await submit({ url: site.url(), note: "again" });
  await submit({ url: site.url("/gone") });
  await submit({ url: "Spam.TEST" });
  for (const url of ["javascript:alert(1)", "https://ann:pw@a.test/"]) expect((await submit({ url })).status).toBe(400);
  const waiting = async () => (await server.get("/v1/submissions")).body.items;
  expect(await waiting()).toMatchObject([
    { id: 1, topic: "sports/tennis", note: "<b>Ours</b>" },
    { id: 2 },
    { url: "spam.test" },
  ]);
  expect(site.connections).toBe(0);

  expect((await server.delete("/v1/submissions/3")).status).toBe(204);
  expect((await server.post("/v1/submissions/2/accept", { topics: ["travel"] })).body).toMatchObject({
    accepted: false,
    result: { status: "error-page" },
  });
  expect([await server.directory.counts(), await server.directory.corrections()]).toEqual([{ pages: 0, sites: 0 }, []]);
  expect((await server.post("/v1/submissions/1/accept", { topics: ["travel"] })).body.accepted).toBe(true);
  expect((await server.get("/v1/sites?topic=travel")).body.items).toMatchObject([{ title: "Club" }]);
  expect(await waiting()).toMatchObject([{ id: 2 }]);

  await submit({ url: site.url(), topic: "gambling" });
  const { id, listed } = (await waiting())[1];
  expect(listed).toEqual({ topics: ["travel"], corrected: true });
  const accept = (body: object) => server.post(`/v1/submissions/${id}/accept`, { topics: ["gambling"], ...body });
  expect((await accept({})).code).toBe("already-listed");
  expect((await server.get("/v1/sites?topic=travel")).body.total).toBe(1);
  expect((await accept({ replace: true })).body.result.topics).toMatchObject([{ id: "gambling" }]);
});

test("a correction of a dead address shows its topic beside what the fetch found", async () => {
  const site = await startWebServer({});
  const server = await startServer({ allowPrivate: true });
  await server.post("/v1/corrections", { address: site.url(), topics: ["travel"] });
  for (const query of ["", "store"]) {
    expect((await server.post(`/v1/classify?${query}`, { url: site.url() })).body).toMatchObject({
      status: "error-page",
      error: { code: "http-404" },
      topics: [{ id: "travel" }],
      corrected: true,
    });
  }
  expect((await server.post("/v1/classify?fetch=false", { url: site.url() })).body.error.code).toBe("not-fetched");
});
