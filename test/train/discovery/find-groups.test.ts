import { describe, expect, it, onTestFinished, vi } from "vitest";
import { denseDot, setLength } from "../../../src/core/learners/dense-vector.js";
import { Random } from "../../../src/core/learners/random.js";
import { findGroups } from "../../../src/train/discovery/find-groups.js";
import { kMeans } from "../../../src/train/discovery/k-means.js";
import { DISCOVERY_LIMITS } from "../../../src/train/discovery/limits.js";
import { PageCollection } from "../../../src/train/discovery/page-collection.js";
import { PrincipalAxes } from "../../../src/train/discovery/principal-axes.js";
import { SparseRows } from "../../../src/train/discovery/sparse-rows.js";
import { Spellings } from "../../../src/train/discovery/spellings.js";
import { taxonomyText } from "../../../src/train/discovery/taxonomy-text.js";
import { readCategories } from "../../../src/train/taxonomy/read-categories.js";
import { MIXED, textsAbout } from "../../support/discovery-pages.js";

async function collectionOf(rows) {
  const collection = await PageCollection.open();
  for (const row of rows) collection.add(collection.model.reader.read(row).document);
  return collection;
}

const subjectsIn = ({ groups }, rows) =>
  groups.map(({ pages }) => [...new Set(pages.map((page) => rows[page].subject))]);

describe("findGroups", () => {
  it("splits some of the pages, and gives no name that is taken", async () => {
    const rows = textsAbout(MIXED, 10);
    const collection = await collectionOf(rows);
    const among = [...rows.keys()].slice(10);
    const takenNames = findGroups(collection, { among }).groups.map(({ name }) => name.toUpperCase());
    const grouping = findGroups(collection, { among, takenNames });
    expect(subjectsIn(grouping, rows).sort()).toEqual([["astronomy"], ["banking"]]);
    for (const { name } of grouping.groups) expect(takenNames).not.toContain(name.toUpperCase());
  });

  it("places the pages beyond its sample too", async () => {
    const rows = textsAbout(MIXED, 50);
    const limit = vi.spyOn(DISCOVERY_LIMITS, "sampledPages", "get").mockReturnValue(40);
    onTestFinished(() => limit.mockRestore());
    const grouping = findGroups(await collectionOf(rows), { groups: 3 });
    expect(grouping.sample).toHaveLength(40);
    expect(subjectsIn(grouping, rows).sort()).toEqual([["astronomy"], ["banking"], ["cooking"]]);
    expect(grouping.groups.map(({ pages }) => pages.length)).toEqual([50, 50, 50]);
  });
});

describe("SparseRows", () => {
  it("keeps each row's heaviest entries in order, through many blocks", () => {
    const rows = new SparseRows();
    const counts = Array.from({ length: 5000 }, (_, row) => row % 70);
    for (const [row, count] of counts.entries())
      rows.add(
        Array.from({ length: count }, (_, at) => [row - at, at]),
        60,
      );
    expect(counts.map((_count, row) => [rows.at(row).indices.length, rows.at(row).indices[0]])).toEqual(
      counts.map((count, row) => [Math.min(count, 60), count === 0 ? undefined : row - count + 1]),
    );
  });
});

describe("Spellings", () => {
  it("gives a name its capitals, and not a word that titles have", () => {
    const spellings = new Spellings();
    for (const word of "Telescope TELESCOPE telescope Telescope NASA Nasa NASA NASA".split(" ")) {
      spellings.vote(word.length, word);
    }
    expect([spellings.of(9), spellings.of(4), spellings.of(5)]).toEqual(["telescope", "NASA", undefined]);
  });
});

describe("kMeans", () => {
  it("leaves no group empty, even among equal points", () => {
    const points = Array.from({ length: 6 }, () => Float32Array.of(1, 0));
    expect(new Set(kMeans(points, 3, new Random(0)).groupOf).size).toBe(3);
  });
});

describe("PrincipalAxes", () => {
  it("finds how rows differ within their cohorts, not between them", () => {
    const row = (...values) => ({ indices: Int32Array.of(0, 1), values: Float32Array.from(values) });
    const rows = [row(50, 1), row(50, -1), row(-50, 1), row(-50, -1)];
    const cohorts = ["en", "en", "de", "de"];
    const axes = new PrincipalAxes(rows, cohorts, 2, 1, new Random(0));
    const [first, ...others] = rows.map((own, at) => setLength(axes.project(own, cohorts[at]), 1));
    expect(others.map((other) => Math.round(denseDot(first, other)))).toEqual([-1, 1, -1]);
  });
});

describe("taxonomyText", () => {
  it("is read back as it was given, whatever the names, keywords and titles hold", () => {
    const categories = [
      { label: 'Yes: "no" #1', description: "Two\nlines: here", keywords: ["null", "007", "a: b", "[x]", "#tag", "*"] },
      {
        label: "null",
        keywords: [],
        pageCount: 2,
        examples: [{ title: "One\nInjected:\r  keywords: [x]\u2028\u0085y:" }],
      },
      { label: "Outdoors/Climbing", keywords: ["crag"], examples: [{ url: "https://crag.example/#top" }] },
    ];
    expect(readCategories(taxonomyText(categories, "A heading\nof two lines"))).toEqual(
      categories.map(({ label, description, keywords }) => ({
        label,
        descriptions: description ? [description] : [],
        keywords,
      })),
    );
  });
});
