import type { Names, Scorer } from "./learner.js";
import { type SparseVector, valueAt } from "./sparse-vector.js";

export type Comparison = ">" | ">=" | "<" | "<=" | "=";

/** Terms and labels are indices in a model, and names in a file. */
export type Condition<Key = number> = { readonly term: Key; readonly is: Comparison; readonly value: number };
export type Answer<Key = number> = { readonly label: Key; readonly score: number };
export type Rule<Key = number> = {
  /** The rule matches when every condition of one of these lists holds. */
  readonly when: readonly (readonly Condition<Key>[])[];
  readonly answers: readonly Answer<Key>[];
};

/** What `tree`, `association` and `rules` all come down to. */
export type RuleList = {
  /** Whether the first matching rule decides, or all that match add up their scores. */
  readonly match: "first" | "all";
  readonly rules: readonly Rule[];
  readonly otherwise: readonly Answer[];
  readonly classCount: number;
  /** Written terms that are no feature, so are never present. The first is term −1. */
  readonly unknownTerms?: readonly string[];
};

/** Scores are learnt to three decimals, so that printed rules are short and still exact. */
export function roundScore(score: number): number {
  return Math.max(1, Math.round(score * 1000)) / 1000;
}

const MAX_ANSWERS = 4;

/** The few heaviest classes, each scored by its share of `outOf`. */
export function answersFrom(totals: Float64Array, outOf: number): Answer[] {
  const labels = [...totals.keys()].filter((label) => totals[label]! > 0).sort((a, b) => totals[b]! - totals[a]!);
  return labels.slice(0, MAX_ANSWERS).map((label) => ({ label, score: roundScore(totals[label]! / outOf) }));
}

export function ruleScorer(list: RuleList): Scorer {
  checkRules(list);
  const answersFor = ruleMatcher(list);
  let evidence: Map<number, number> | undefined;
  return {
    score(vector: SparseVector): Float32Array {
      const sums = new Map<number, number>();
      for (const { label, score } of answersFor(vector)) sums.set(label, (sums.get(label) ?? 0) + score);
      const scores = new Float32Array(list.classCount);
      let rank = 0;
      // Of equal scores, the label named first wins, however the classes happen to be numbered.
      for (const [label, sum] of sums) scores[label] = sum * (1 - 1e-6 * rank++);
      return scores;
    },
    weightOf(feature: number, classIndex: number): number {
      evidence ??= evidenceIn(list);
      return evidence.get(feature * list.classCount + classIndex) ?? 0;
    },
    printRules: (names: Names): string => printRules(list, names),
  };
}

/** A stored rule that is broken must show on loading, not on the first page that matches it. */
function checkRules({ rules, otherwise }: RuleList): void {
  const isSound = ({ when, answers }: Rule): boolean =>
    when.every((conditions) => conditions.every(({ term }) => Number.isInteger(term))) &&
    answers.every(({ label, score }) => Number.isInteger(label) && typeof score === "number");
  if (!rules.every(isSound) || !isSound({ when: [], answers: otherwise })) throw new Error("a rule is incomplete");
}

/** Files each rule under a term that it needs, so that a page tries only the rules of its own terms. */
function ruleMatcher({ match, rules, otherwise }: RuleList): (vector: SparseVector) => readonly Answer[] {
  const byTerm = new Map<number | undefined, number[]>();
  rules.forEach(({ when }, position) => {
    for (const conditions of when) {
      const term = conditions.find((condition) => !holds(condition, 0))?.term;
      if (!byTerm.has(term)) byTerm.set(term, []);
      byTerm.get(term)!.push(position);
    }
  });
  return (vector: SparseVector): readonly Answer[] => {
    const isMet = (condition: Condition): boolean => holds(condition, valueAt(vector, condition.term));
    const matched = new Set<number>();
    for (const term of [undefined, ...vector.indices]) {
      for (const position of byTerm.get(term) ?? []) {
        if (rules[position]!.when.some((conditions) => conditions.every(isMet))) matched.add(position);
      }
    }
    if (matched.size === 0) return otherwise;
    const deciding = [...matched].sort((a, b) => a - b).slice(0, match === "first" ? 1 : undefined);
    return deciding.flatMap((position) => rules[position]!.answers);
  };
}

/** Compares at the precision of a vector's values, in which 0.1 is not quite 0.1. */
export function holds(condition: Condition, amount: number): boolean {
  const value = Math.fround(condition.value);
  switch (condition.is) {
    case ">":
      return amount > value;
    case ">=":
      return amount >= value;
    case "<":
      return amount < value;
    case "<=":
      return amount <= value;
    case "=":
      return amount === value;
  }
}

/** A term speaks for a label as strongly as its best rule does, shared among the terms that the rule needs. */
function evidenceIn({ rules, classCount }: RuleList): Map<number, number> {
  const evidence = new Map<number, number>();
  for (const { when, answers } of rules) {
    for (const needed of when.map((conditions) => conditions.filter((condition) => !holds(condition, 0)))) {
      for (const { term } of needed) {
        for (const { label, score } of answers) {
          const key = term * classCount + label;
          evidence.set(key, Math.max(evidence.get(key) ?? 0, score / needed.length));
        }
      }
    }
  }
  return evidence;
}

/** Quotes, and whatever could break a line, drive a terminal or reorder the text around it. */
const NEEDS_ESCAPE = /["\\\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u201c\u201d]/gu;
const PLAIN_LABEL = /^\p{L}[\p{L}\p{M}\p{N}_/-]*$/u;
const KEYWORD = /^(?:if|then|else|otherwise)$/i;

export function printRules(list: RuleList, names: Names): string {
  const condition = ({ term, is, value }: Condition): string => {
    const name = quote(term < 0 ? list.unknownTerms![-1 - term]! : names.features[term]!);
    if (value === 0 && is === ">") return name;
    return value === 0 && is === "<=" ? `not ${name}` : `${name} ${is} ${value}`;
  };
  const answer = ({ label, score }: Answer): string => {
    const name = names.classes[label]!;
    return `${PLAIN_LABEL.test(name) && !KEYWORD.test(name) ? name : quote(name)}${score === 1 ? "" : ` (${score})`}`;
  };
  const lines = list.rules.map(({ when, answers }) => {
    const test = when.map((conditions) => conditions.map(condition).join(" and ")).join(" or ");
    return `if ${test} then ${answers.map(answer).join(", ")}`;
  });
  if (list.otherwise.length > 0) lines.push(`otherwise ${list.otherwise.map(answer).join(", ")}`);
  return `match ${list.match}\n${lines.join("\n")}\n`;
}

export function quote(name: string): string {
  const escaped = name.replace(NEEDS_ESCAPE, (character) =>
    character === '"' || character === "\\"
      ? `\\${character}`
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `"${escaped}"`;
}
