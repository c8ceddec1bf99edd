import { choiceOption, numberOption } from "../options.js";
import { confidentSets, type Mining, type TermSet, weigh } from "./apriori.js";
import { classTotals, rowsByClass, rowWeight, sumOf, weightedRows } from "./class-totals.js";
import { invertedIndex, rowsHolding } from "./inverted-index.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { answersFrom, type Rule, type RuleList, roundScore, ruleScorer } from "./rule-list.js";
import { positivePart } from "./sparse-vector.js";

type AssociationOptions = {
  support: number;
  confidence: number;
  size: number;
  candidates: number;
  cover: number;
  match: RuleList["match"];
};

export const association: Learner<AssociationOptions, RuleList> = {
  summary: "rules from the sets of terms that are frequent in a class (Apriori)",
  weighting: () => "binary",
  needsCounts: true,
  scores: "shares",
  options: {
    support: numberOption(0.02, { above: 0, max: 1 }, "the least share of a class's rows that a rule must match"),
    confidence: numberOption(0.7, { above: 0, max: 1 }, "the least share of its matches that a rule must get right"),
    size: numberOption(3, { min: 1, max: 6, whole: true }, "the most terms in a rule"),
    candidates: numberOption(150, { min: 2, max: 2000, whole: true }, "how many sets of each size a class extends"),
    cover: numberOption(10, { min: 1, max: 1e6, whole: true }, "drop a rule whose rows all have this many better ones"),
    match: choiceOption(["all", "first"], "whether all matching rules vote, or the surest decides"),
  },
  fit: fitAssociation,
  load: ruleScorer,
};

function fitAssociation(set: TrainingSet, options: AssociationOptions, context: FitContext): RuleList {
  const vectors = set.vectors.map(positivePart);
  const index = invertedIndex(vectors, set.featureCount);
  const given = Float64Array.from(vectors, (_, row) => rowWeight(set, row));
  const meanWeight = sumOf(given) / weightedRows(set).length || 1;
  const weights = given.map((weight) => weight / meanWeight);
  const termWeights = new Float64Array(set.featureCount).map((_, term) => weigh({ weights }, rowsHolding(index, term)));
  const mining: Mining = { ...options, index, weights, termWeights };
  const totals = classTotals(set).map((total) => total / meanWeight);
  const rules = rowsByClass(set).flatMap((rows, label): Rule[] => {
    context.onProgress?.(label / set.classCount);
    const classIndex = invertedIndex(
      rows.map((row) => vectors[row]!),
      set.featureCount,
    );
    const sets = confidentSets(mining, classIndex, rows, options.support * totals[label]! * (1 - 1e-9));
    return coveringSets(sets, options.cover).map((termSet) => ({
      when: [termSet.terms.map((term) => ({ term, is: ">", value: 0 }))],
      answers: [{ label, score: roundScore(sureness(termSet)) }],
    }));
  });
  rules.sort((a, b) => b.answers[0]!.score - a.answers[0]!.score);
  return { match: options.match, rules, otherwise: answersFrom(totals, sumOf(totals)), classCount: set.classCount };
}

/** Confidence with one imagined miss, so that 40 rows of 40 outrank 2 of 2. */
function sureness({ own, all }: TermSet): number {
  return own / (all + 1);
}

/** Database coverage, as in CMAR (Li et al., 2001): a set stays if it reaches a row that surer sets left short. */
function coveringSets(sets: TermSet[], cover: number): TermSet[] {
  const covered = new Map<number, number>();
  return sets
    .sort((a, b) => sureness(b) - sureness(a) || a.terms.length - b.terms.length)
    .filter(({ ownRows }) => {
      if (ownRows.every((row) => (covered.get(row) ?? 0) >= cover)) return false;
      for (const row of ownRows) covered.set(row, (covered.get(row) ?? 0) + 1);
      return true;
    });
}
