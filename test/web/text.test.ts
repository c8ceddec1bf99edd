import { expect, test } from "vitest";
import { linkOf, readingsOf } from "../../web/classify/subject-of.js";
import { shortAddress, splitAddresses, webUrl } from "../../web/text/addresses.js";
import { matchTopics } from "../../web/text/match-topics.js";

test.each([
  [" example.ro\n", "url"],
  ["HTTPS://example.com/a?b=c", "url"],
  ["școala.ro/admitere", "url"],
  ["127.0.0.1:8080", "url"],
  ["tennis", "text"],
  ["Node.js", "text"],
  ["example.ro, however, is down", "text"],
  ["See this:\nexample.ro\nIt is good.", "text"],
  ["3.14", "text"],
  ["example.ro is down", "text"],
  ["if a < b and b > c", "text"],
  ["<!doctype html><title>A</title>", "html"],
  ["Some <b>bold</b> words", "html"],
])("what is pasted as %j is taken for %s", (typed, kind) => {
  expect(readingsOf(typed)[0]).toEqual({ [kind]: typed.trim() });
});

test.each([
  '"a.ro"',
  "“a.ro”",
  "„a.ro”",
  "<a.ro>",
  "(a.ro)",
  "'a.ro',",
  "\u200ea.ro",
  "Ana SRL\ta.ro",
  "Name\tSite\nAna\ta.ro",
])("%j is one address", (typed) => expect(readingsOf(typed)[0]).toEqual({ url: "a.ro" }));

test.each([
  "a.ro https://b.ro/1,2",
  "a.ro,https://b.ro/1,2",
  '"a.ro", "https://b.ro/1,2"',
  "1. a.ro\r\n\r\n2. https://b.ro/1,2\r\n3. a.ro",
  "Name\tSite\nAna SRL\ta.ro\nNode.js\thttps://b.ro/1,2",
  "Ana SRL;a.ro\nhttps://b.ro/1,2",
])("%j is two addresses, or else text", (typed) => {
  expect(readingsOf(typed)).toMatchObject([{ urls: ["a.ro", "https://b.ro/1,2"] }, { text: typed }]);
});

test("only an address or a short text goes into the app's own address", () => {
  expect(linkOf({ url: "example.ro/a?b&c" })).toBe("/classify?url=example.ro/a%3Fb%26c");
  expect(linkOf({ text: "word ".repeat(1000) })).toBeUndefined();
  expect(linkOf({ html: "<p>A" })).toBeUndefined();
});

test.each(["javascript:alert(1)", "data:text/html,a", "file:///etc/hosts", "/home/me/page.html", "http://"])(
  "%s never becomes a link",
  (address) => expect(webUrl(address)).toBeUndefined(),
);

test("an address is shown with its letters decoded, but not its controls", () => {
  expect(shortAddress("https://example.ro/%C8%99coala/")).toBe("example.ro/școala");
  expect(shortAddress("https://example.ro/%E2%80%AEa%20b")).toBe("example.ro/%E2%80%AEa%20b");
  expect(shortAddress("https://example.ro/%FF")).toBe("example.ro/%FF");
});

test("addresses are split at lines and at commas between them, not at commas inside them", () => {
  expect(splitAddresses("a.ro, b.ro/1,2\r\n\r\nc.ro;")).toEqual(["a.ro", "b.ro/1,2", "c.ro"]);
});

test("a topic is found by any of its words or its id, without accents, the closest first", () => {
  const topics = [
    ["vehicles/transport", "Vehicule > Transport"],
    ["sports/tennis", "Sport > Tenis"],
    ["sports", "Sport"],
    ["education/schools", "Educație > Școli"],
  ].map(([id, name]) => ({ id, name, label: name.split(" > ").at(-1), sites: 0, pages: 0 }));
  const found = (typed: string) => matchTopics(topics, typed).map(({ id }) => id);
  expect(found("sport")).toEqual(["sports", "sports/tennis", "vehicles/transport"]);
  expect(found("SCOLI edu")).toEqual(["education/schools"]);
  expect(found("tennis")).toEqual(["sports/tennis"]);
  expect(found("chess")).toEqual([]);
});

test("the closest name comes first, then what the word means, then names that merely contain it", () => {
  const labels = ["American football", "Football", "Board & card games", "Careers", "Cars", "Software", "Military"];
  const topics = labels.map((label) => ({ id: label, name: label, label, sites: 0, pages: 0 }));
  const found = (typed: string, suggested?: string[]) => matchTopics(topics, typed, suggested).map(({ id }) => id);
  expect(found("football")).toEqual(["Football", "American football"]);
  expect(found("car")).toEqual(["Cars", "Careers", "Board & card games"]);
  expect(found("war", ["Military"])).toEqual(["Military", "Software"]);
});
