import { describe, expect, test } from "vitest";
import {
  labelsOf,
  startedWith,
  withAdded,
  withDeleted,
  withLabel,
  withMerged,
  withSplit,
  withWording,
} from "../../src/server/categories/draft.js";
import { typedCategories } from "../../src/server/categories/typed-list.js";

const draftOf = (text: string) => startedWith({ categories: [], skipped: [] }, typedCategories(text));
const wordingOf = (text: string) => typedCategories(text).map(({ name, keywords }) => [name, ...keywords].join("|"));

describe("a typed list", () => {
  test.each([
    ["one a line", "Climbing\nRoad cycling\n"],
    ["Windows lines, blank lines and spaces", "\ufeff  Climbing \r\n\r\nRoad cycling"],
    ["one line", "Climbing, Road cycling,"],
    ["commas at the ends of lines", "Climbing,\nRoad cycling"],
    ["bullets", "- Climbing\n• Road cycling"],
    ["numbers", "1. Climbing\n2) Road cycling"],
    ["bare colons", "Climbing:\nRoad cycling:"],
    ["a name twice", "Climbing\nRoad cycling\nclimbing"],
    ["JSON", '["Climbing", "Road cycling"]'],
  ])("gives the same categories with %s", (_, text) => {
    expect(wordingOf(text)).toEqual(["Climbing", "Road cycling"]);
  });

  test.each([
    ["after a colon", "Climbing: crag, belay\nCycling"],
    ["pasted from a spreadsheet", "Climbing\tcrag\tbelay\nCycling\t\t"],
    ["in brackets", "Climbing: [crag, belay]\nCycling:"],
    [
      "in a taxonomy file",
      "# Mine\nClimbing: # 12 pages\n  # an example\n  keywords:\n    - crag\n    - belay\nCycling:",
    ],
  ])("takes keywords %s", (_, text) => {
    expect(wordingOf(text)).toEqual(["Climbing|crag|belay", "Cycling"]);
  });

  test("takes names that are fields in a taxonomy file, and passes a parent's keywords down", () => {
    expect(wordingOf("Keywords\nName\n__proto__")).toEqual(["Keywords", "Name", "__proto__"]);
    expect(wordingOf("Sport: match\nSport/Golf: putt\nArt")).toEqual(["Sport/Golf|putt|match", "Art"]);
  });

  test("is refused with the reason", () => {
    expect(() => draftOf("Climbing")).toThrow("at least two categories");
    expect(() => draftOf("Climbing\n???")).toThrow("no letter or digit");
    expect(() => draftOf(`Climbing\n${"a".repeat(101)}`)).toThrow("a name of more than 100 characters");
    expect(() => draftOf(Array.from({ length: 101 }, (_, at) => `c${at}`).join("\n"))).toThrow("at most 100");
  });
});

describe("a draft", () => {
  const draft = withLabel(withLabel(draftOf("Tennis: racket\nGolf: putt, Racket\nArt"), 7, 1), 8, 2);
  const part = (name: string, suggested: number[]) => ({ name, description: "", keywords: [], suggested });

  test("gives a page one label or a skip, and leaves the earlier draft as it was", () => {
    expect([...labelsOf(withLabel(draft, 7, 3))]).toEqual([
      [8, 2],
      [7, 3],
    ]);
    expect(withLabel(draft, 7, "skip").skipped).toEqual([7]);
    expect(withLabel(withLabel(draft, 7, "skip"), 7, null)).toEqual(withLabel(draft, 7, null));
    expect([...labelsOf(draft)]).toEqual([
      [7, 1],
      [8, 2],
    ]);
  });

  test("keeps labels through a renaming, a merge and a new start, and drops them with their category", () => {
    expect(labelsOf(withWording(draft, 1, { name: "Racket sports" }))).toEqual(labelsOf(draft));
    expect(withMerged(draft, 2, 1).categories[0]).toMatchObject({
      labelled: [7, 8],
      keywords: ["racket", "Golf", "putt"],
    });
    expect([...labelsOf(startedWith(draft, typedCategories("golf\nChess")))]).toEqual([[8, 1]]);
    expect([...labelsOf(withDeleted(draft, 1))]).toEqual([[8, 2]]);
  });

  test("puts the parts of a split in its place, and takes no label for a person's that is not", () => {
    const { categories } = withSplit(draft, 1, [part("Singles", [7]), part("Doubles", [9])]);
    expect(categories.map(({ id, name, labelled }) => [id, name, ...labelled].join())).toEqual([
      "4,Singles",
      "5,Doubles",
      "2,Golf,8",
      "3,Art",
    ]);
  });

  test("refuses names that a model could not tell apart", () => {
    expect(() => withWording(draft, 1, { name: " GOLF " })).toThrow("already a category");
    expect(() => withAdded(draft, [part("art / Modern", [])])).toThrow("the parent of “Art/Modern”");
    expect(() => withMerged(draft, 1, 1)).toThrow("with itself");
    expect(() => withDeleted(withDeleted(draft, 1), 2)).toThrow("at least two");
  });
});
