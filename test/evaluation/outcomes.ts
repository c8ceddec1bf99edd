import type { Outcome } from "../../src/evaluation/outcome.js";

/** Labels and answers are parted by spaces, and an answer may carry its score, as in `Sports=0.8`. */
export function outcome(labels: string, answers: string, more: Partial<Outcome> = {}): Outcome {
  const given = answers.split(" ").filter(Boolean);
  return {
    page: { row: 1 },
    site: undefined,
    status: given.length > 0 ? "ok" : "empty",
    labels: labels.split(" "),
    answers: given.map((answer) => ({ label: answer.split("=")[0], score: Number(answer.split("=")[1] ?? 1) })),
    ...more,
  };
}

export function times<Item>(count: number, make: (at: number) => Item) {
  return Array.from({ length: count }, (_, at) => make(at));
}
