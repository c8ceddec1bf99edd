import { UsageError } from "../errors.js";
import { textOption } from "../options.js";
import type { FitContext, Learner, Names, TrainingSet } from "./learner.js";
import { parseRules } from "./parse-rules.js";
import { type Answer, type RuleList, ruleScorer } from "./rule-list.js";
import { excerpt, ruleError, type Token } from "./rule-tokens.js";

type RulesOptions = { text: string };

const LABELS_SHOWN = 30;

/** Learns nothing from rows: it binds written rules to the features and classes of a model. */
export const rules: Learner<RulesOptions, RuleList> = {
  summary: "if-then rules that you write, or edit from those of tree or association",
  weighting: () => "counts",
  needsCounts: false,
  scores: "shares",
  options: { text: textOption("the text of a rule file", "the rules, one a line") },
  fit: bindRules,
  load: ruleScorer,
};

function bindRules(set: TrainingSet, options: RulesOptions, { names }: FitContext): RuleList {
  if (options.text === "" || names === undefined) {
    throw new UsageError(
      "missing-rules",
      "The learner rules needs written rules, and terms and labels to bind them to.",
      {
        remedy: 'Give it a rule file, with lines such as: if "goal" then Sports',
      },
    );
  }
  const written = parseRules(options.text);
  const unknownTerms = new Map<string, number>();
  const featureOf = termBinder(names, unknownTerms);
  const findClass = nameFinder(names.classes);
  const bindAnswer = ({ label, score }: Answer<Token>): Answer => {
    const found = findClass(label.text);
    if (found !== undefined) return { label: found, score };
    const known = names.classes.slice(0, LABELS_SHOWN).map(excerpt).join(", ");
    const more = names.classes.length > LABELS_SHOWN ? " and more" : "";
    throw ruleError(label.line, `there is no label ${excerpt(label.text)}.`, `The labels are ${known}${more}.`);
  };
  return {
    match: written.match,
    rules: written.rules.map(({ when, answers }) => ({
      when: when.map((conditions) =>
        conditions.map((condition) => ({ ...condition, term: featureOf(condition.term) })),
      ),
      answers: answers.map(bindAnswer),
    })),
    otherwise: written.otherwise.map(bindAnswer),
    classCount: set.classCount,
    unknownTerms: [...unknownTerms.keys()],
  };
}

function termBinder(names: Names, unknownTerms: Map<string, number>): (term: Token) => number {
  const find = names.featureOf ?? nameFinder(names.features);
  return ({ text, line }: Token): number => {
    const feature = find(text) ?? unknownTerms.get(text);
    if (feature !== undefined) return feature;
    if (names.featureOf === undefined) {
      throw ruleError(line, `the model has no term ${excerpt(text)}.`, "Check its spelling, or take it out.");
    }
    unknownTerms.set(text, -1 - unknownTerms.size);
    return -unknownTerms.size;
  };
}

/** An exact name wins; failing that, case, outer spaces and the way accents are composed make no difference. */
function nameFinder(names: readonly string[]): (name: string) => number | undefined {
  const loosen = (name: string): string => name.trim().normalize().toLowerCase();
  const exact = new Map(names.map((name, index) => [name, index]));
  const loose = new Map(names.map((name, index) => [loosen(name), index]));
  return (name: string): number | undefined => exact.get(name) ?? loose.get(loosen(name));
}
