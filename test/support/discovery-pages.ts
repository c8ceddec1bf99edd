import { Random } from "../../src/core/learners/random.js";

const FILLERS = "today people little often morning number place story change young".split(" ");

/** Made-up texts, each of some words of its subject among words of none. `subject` is the right answer. */
export function textsAbout(subjects: Record<string, string>, each: number, seed = 1) {
  const random = new Random(seed);
  const pick = (words: string[], count: number) =>
    Array.from({ length: count }, () => words[random.below(words.length)]).join(", ");
  return Object.entries(subjects).flatMap(([subject, words]) =>
    Array.from({ length: each }, () => ({
      subject,
      text: `${pick(words.split(" "), 12)} and the ${pick(FILLERS, 3)}.`,
    })),
  );
}

export const MIXED = {
  cooking: "oven flour butter recipe simmer garlic dough saucepan bake sauce",
  banking: "loan deposit interest mortgage savings account credit overdraft bank payment",
  astronomy: "telescope galaxy planet orbit comet nebula star eclipse astronomer moon",
};

/** The subjects of each group's rows, as sorted texts: a pure group has one. */
export function subjectsOf({ groups }, rows: { subject?: string }[]) {
  return groups.map((group) => [...new Set(group.rows.map((row) => rows[row - 1].subject))].sort().join("+")).sort();
}
