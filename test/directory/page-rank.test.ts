import { expect, test } from "vitest";
import { pageRank } from "../../src/directory/ranks/page-rank.js";

/** Page 0 links to 1 and 2, page 1 to 2, and page 2 to none. */
const GRAPH = {
  starts: Int32Array.of(0, 2, 3, 3),
  targets: Int32Array.of(1, 2, 2),
  shares: Float32Array.of(0.5, 0.5, 1),
};

const shares = (parts: number[]) => parts.map((part) => expect.closeTo(part / parts.reduce((a, b) => a + b), 4));

test("ranks are those worked out by hand", () => {
  expect([...pageRank(GRAPH, Float64Array.of(1, 1, 1))]).toEqual(shares([1, 1.425, 1.425 + 0.85 * 1.425]));
});

test("a topic's rank reaches only the pages that its own pages lead to", () => {
  expect([...pageRank(GRAPH, Float64Array.of(0, 3, 0))]).toEqual(shares([0, 1, 0.85]));
});
