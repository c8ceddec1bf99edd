import { expect, test } from "vitest";
import { BLOCK_CLASSES } from "../../../src/core/annotate/block-classifier.js";
import { loadBlockClassifier } from "../../../src/core/annotate/load-block-classifier.js";
import { FeatureCorpus } from "../../../src/core/features/feature-corpus.js";
import { FeatureSpace } from "../../../src/core/features/feature-space.js";
import { LINK_LIMITS } from "../../../src/core/features/links/limits.js";
import { placesFrom } from "../../../src/core/features/links/places-from.js";
import { LinkGraph } from "../../../src/core/model/links/link-graph.js";
import { pageCard } from "../../../src/core/model/links/page-card.js";
import { readPage } from "../../../src/core/page/read-page.js";
import { documentOf } from "../../support/training-pages.js";

function card(name: string, ...targets: string[]) {
  const html = targets.map((target) => `<p>see <a href="/${target}">to ${target}</a> now</p>`).join("");
  return pageCard(readPage({ url: `https://a.org/${name}`, html }), name);
}

const graphOf = (cards) => new LinkGraph(cards.map((each) => [each]));
const named = (neighbours) => neighbours.map(({ relation, topic }) => `${relation} ${topic}`);

test("a page has six kinds of neighbour, and is never its own", () => {
  const me = card("me", "kid", "me", "unknown");
  const others = [card("gran", "mum"), card("mum", "me", "sis"), card("sis"), card("wife", "kid"), card("kid", "tot")];
  const neighbours = graphOf([me, ...others, card("tot"), card("stranger")]).surroundingsOf(me).neighbours;
  expect(named(neighbours).join()).toBe("parent mum,child kid,sibling sis,spouse wife,grandparent gran,grandchild tot");
  expect(neighbours[0]).toMatchObject({ anchor: "to me", nearby: "see now" });
});

test("a link finds its page under another spelling, or under the address that redirected to it", () => {
  const front = card("", "ann/index.html#top", "old");
  const graph = new LinkGraph([[front], [card("ann/")], [card("new"), "http://www.a.org/old"]]);
  expect(named(graph.surroundingsOf(front).neighbours)).toEqual(["child ann/", "child new"]);
});

test("beside a hub a page has a bounded number of neighbours, and its siblings are the nearest", () => {
  const names = Array.from({ length: 1000 }, (_, at) => `p${at}`);
  const cards = names.map((name) => card(name, "hub"));
  const neighbours = graphOf([card("hub", ...names), ...cards]).surroundingsOf(cards[100]).neighbours;
  const siblings = neighbours.filter(({ relation }) => relation === "sibling").map(({ topic }) => topic);
  expect(siblings).toHaveLength(LINK_LIMITS.neighbours);
  expect(siblings.slice(0, 2)).toEqual(["p99", "p101"]);
  expect(neighbours.length).toBeLessThanOrEqual(6 * LINK_LIMITS.neighbours);
});

test("a site's topics count its other pages, and none from elsewhere", () => {
  const me = card("me");
  const elsewhere = { ...card("x"), url: "https://b.org/x" };
  const graph = graphOf([me, { ...card("twin"), topic: "me" }, card("you"), elsewhere]);
  expect(graph.surroundingsOf(me).siteTopics).toEqual([
    { topic: "me", pages: 1 },
    { topic: "you", pages: 1 },
  ]);
});

test("a neighbour's address is placed as seen from the page's folder", () => {
  const others = ["a.org/%7Eann", "a.org/~ann/old/x.html", "a.org/list.html", "a.org/~anna/", "b.org/~ann/", "?"];
  const places = others.map(placesFrom("http://www.a.org/~ann/cv.html"));
  expect(places).toEqual(["same-folder", "below", "above", "same-host", "other-host", undefined]);
});

const PAGE = {
  url: "https://a.org/me",
  html: `<main><p>For the spring I have written a long guide about all of it, with the <a href="/oven-2">baking tips</a>
    that readers asked for, and a word on <a href="//b.org/else">others</a> too.</p></main>
    <div hidden><a href="/secret">hidden</a></div>`,
};
const BLOCK = BLOCK_CLASSES[(await loadBlockClassifier()).classify(documentOf(PAGE))[0]];
const NEIGHBOURS = [
  { relation: "child", url: "http://a.org/oven-2/", topic: "Food" },
  { relation: "parent", topic: "Hub", title: "Index", headings: "People", anchor: "Ann", nearby: "our cook" },
];

test.each([
  ["links", { vector: "anchors" }, ["baking", "tips", "others"]],
  ["links", { vector: "categories" }, ["Food"]],
  ["links", { vector: "pairs" }, ["Food=baking", "Food=tips"]],
  ["links", { vector: "triples" }, [`${BLOCK},Food=baking`, `${BLOCK},Food=tips`]],
  ["links", { vector: "urls" }, ["a", "org", "oven", "0", "b", "else"]],
  ["neighbours", { field: "topic" }, ["parent=Hub", "child=Food"]],
  ["neighbours", { field: "anchor" }, ["parent=ann"]],
  ["neighbours", { field: "nearby" }, ["parent=our", "parent=cook"]],
  ["neighbours", { field: "title" }, ["parent=index"]],
  ["neighbours", { field: "headings" }, ["parent=people"]],
  ["neighbours", { field: "url" }, ["child=same-host"]],
  ["site-topics", {}, ["Food"]],
])("%s %j gives its features, alike in training and once loaded", async (kind, options, expected) => {
  const blocks = [{ kind, prefix: "", options: { ...options, minPages: 1 } }];
  const document = { ...documentOf(PAGE), neighbours: NEIGHBOURS, siteTopics: [{ topic: "Food", pages: 5 }] };
  const corpus = await FeatureCorpus.open(blocks, {});
  corpus.add(document);
  const fitted = corpus.fit(blocks, { rows: [0], classes: [[0]], classCount: 1 });
  const vector = fitted.vectorOf(0);
  expect(Array.from(vector.indices, fitted.nameOf).sort()).toEqual(expected.sort());
  expect((await FeatureSpace.load(fitted.state(), {})).vectorOf(document)).toEqual(vector);
});
