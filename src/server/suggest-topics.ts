import type { Classifier } from "../core/model/classifier.js";
import { fold } from "../core/text/fold.js";

const SUGGESTIONS = 5;
/** The model has some answer even to nonsense, but a faint one. */
const LEAST_SCORE = 0.3;
/** Fewer letters begin too many terms. */
const LEAST_BEGINNING = 3;

interface Term {
  text: string;
  topic: string;
  /** Its place in its lexical field, where the most typical come first. */
  rank: number;
}

const termsByModel = new WeakMap<Classifier, Term[]>();

/** The topics that a few words may mean: those that have them as a term, the model's, or those whose terms begin so. */
export function suggestTopics(model: Classifier, typed: string): string[] {
  const wanted = fold(typed);
  const begun = termsOf(model)
    .filter(({ text }) => (wanted.length < LEAST_BEGINNING ? text === wanted : text.startsWith(wanted)))
    .sort((a, b) => a.rank - b.rank);
  const exact = begun.filter(({ text }) => text === wanted).map(({ topic }) => topic);
  const { topics } = model.classify({ text: typed }, { top: SUGGESTIONS });
  const guessed = topics.filter(({ score }) => score >= LEAST_SCORE).map(({ id }) => id);
  // A word of one language can be another's term for something else, so the model's choice among them leads.
  const agreed = guessed.filter((id) => exact.includes(id));
  const completed = exact.length > 0 ? [] : begun.map(({ topic }) => topic);
  return [...new Set([...agreed, ...exact, ...guessed, ...completed])].slice(0, SUGGESTIONS);
}

function termsOf(model: Classifier): Term[] {
  const terms =
    termsByModel.get(model) ??
    [...model.catalogue.lexicalFields()].flatMap(({ topic, terms }) =>
      terms.map((term, rank) => ({ text: fold(term), topic, rank })),
    );
  termsByModel.set(model, terms);
  return terms;
}
