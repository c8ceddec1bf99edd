import { describe, expect, it } from "vitest";
import { denseDot } from "../../../src/core/learners/dense-vector.js";
import { loadModel } from "../../../src/core/model/load-model.js";
import { train } from "../../../src/train/train.js";
import { pageAbout } from "../../support/sample-pages.js";

const model = await loadModel();
const likeness = (one, other) => denseDot(model.embed({ text: one }), model.embed({ text: other }));

describe("model.embed", () => {
  it("gives 256 numbers of unit length, which a later call leaves alone", () => {
    const vector = model.embed({ html: pageAbout("food") });
    const copy = vector.slice();
    model.embed({ html: pageAbout("sports") });
    expect(vector).toHaveLength(256);
    expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
    expect(vector).toEqual(copy);
  });

  it.each([
    ["German", "Der Stürmer schoss zwei Tore, und seine Mannschaft gewann das Fußballspiel."],
    ["Russian", "Нападающий забил два гола, и его команда выиграла футбольный матч."],
    ["Chinese", "前锋打进两球，他的球队赢得了这场足球比赛。"],
    ["Hebrew", "החלוץ הבקיע שני שערים וקבוצתו ניצחה במשחק הכדורגל."],
  ])("puts a text nearer to its %s translation than to another subject in its own language", (_name, translation) => {
    const text = "The striker scored two goals, and his team won the football match.";
    const other = "The bank raised the interest on its loans, and its customers paid more.";
    expect(likeness(text, translation)).toBeGreaterThan(likeness(text, other) + 0.3);
  });

  it("tells pages on one subject apart", () => {
    const soup = "Simmer the lentils with onion and carrot for a thick soup.";
    expect(likeness(soup, "A recipe for lentil soup with carrots.")).toBeGreaterThan(
      likeness(soup, "A recipe for chocolate cake with cream.") + 0.1,
    );
  });

  it("gives nothing for a page with nothing to read", () => {
    expect(model.embed({ html: "<html><body></body></html>" })).toBeUndefined();
    expect(model.embed({ html: pageAbout("food") }, { httpStatus: 404 })).toBeUndefined();
  });

  it("is the same in a model of one's own categories, which reads further", async () => {
    const own = await train([], { taxonomy: { Cooking: null, Banking: null } });
    const row = { html: ["food", "finance", "sports"].map((subject) => pageAbout(subject).repeat(4)).join("") };
    expect(own.embed(row)).toEqual(model.embed(row));
  });

  it("says so if the model has no word pieces", async () => {
    const rows = ["food", "sports"].map((subject) => ({ html: pageAbout(subject), labels: [subject] }));
    const own = await train(rows, { learner: "bayes" });
    expect(() => own.embed(rows[0])).toThrow(expect.objectContaining({ code: "no-embedding" }));
  });
});
