import type { Document } from "../features/document.js";
import { OPENING_WORDS, openingOf } from "../features/word-table/opening.js";
import type { PieceCounter } from "../features/word-table/piece-counter.js";
import type { RiskId } from "../ids.js";
import type { Scorer } from "../learners/learner.js";
import { type LinearState, linearScorer } from "../learners/linear-scorer.js";
import { argmax, softmax } from "../learners/softmax.js";
import { type SparseVector, unitScale } from "../learners/sparse-vector.js";
import type { Risk } from "../result.js";
import { ChosenFeatures } from "./chosen-features.js";
import { DECLARED_PROBABILITY, type Leaning } from "./decider.js";
import type { Head } from "./head.js";
import { HARMFUL_TOPICS, strongestRisks } from "./risks.js";

export type RiskState = {
  /** The features that count, in ascending order: those of the topic head, and after its last one the word pieces. */
  readonly features: Int32Array;
  readonly ids: readonly RiskId[];
  /** Its classes are a plain page, a near miss, and then `ids`. */
  readonly offers: LinearState;
  readonly helpTopics: readonly string[];
  /** Its classes are a page on the thing itself, help or a report on any other subject, and then `helpTopics`. */
  readonly stances: LinearState;
};

export interface RiskFinding {
  readonly risks: Risk[];
  /** For a page that only helps with or reports on one of `HARMFUL_TOPICS`: it takes that topic away. */
  readonly lean?: Leaning;
}

/** The length of the pieces' part of the vector. */
const PIECES_WEIGHT = 1.5;
/** A page whose topic features give every risk lower odds than these is not read further. */
export const HOPELESS_ODDS = 0.02;
/** A topic that lies within this of the best one, in log-odds, may be accepted. */
const NEAR_BEST = 2.5;
const LEAST_SCORE = 0.5;
/** Beside the likeliest risk, another needs this share of its probability. */
const SECOND_RISK = 0.5;

/** The pieces tell apart what the topics' features blur, such as `keygen` and `licence key`. */
export function riskPieces(counter: PieceCounter, document: Document): SparseVector {
  const pieces = counter.count(openingOf(document, OPENING_WORDS));
  const scale = PIECES_WEIGHT * unitScale(pieces);
  return { indices: pieces.indices, values: pieces.values.map((value) => scale * value) };
}

/** Tells what a page offers, from the vector that its topics were scored on. */
export class RiskJudge {
  readonly #state: RiskState;
  readonly #counter: PieceCounter;
  readonly #firstPiece: number;
  readonly #harmfulClasses: readonly number[];
  readonly #offers: Scorer;
  readonly #stances: Scorer;
  readonly #features: ChosenFeatures;

  constructor(state: RiskState, topics: Head, counter: PieceCounter) {
    this.#state = state;
    this.#counter = counter;
    this.#firstPiece = topics.features.size;
    this.#harmfulClasses = HARMFUL_TOPICS.flatMap((topic) => topics.tree.classesWithin(topics.tree.indexOf(topic)));
    this.#offers = linearScorer(state.offers);
    this.#stances = linearScorer(state.stances);
    this.#features = new ChosenFeatures(state.features);
  }

  /** With the page's vector and scores from the topic head. `isAdult` says that it declares itself so. */
  judge(document: Document, topicVector: SparseVector, topicScores: Float32Array, isAdult: boolean): RiskFinding {
    const nearBest = topicScores[argmax(topicScores)]! - NEAR_BEST;
    const seemsHarmful = isAdult || this.#harmfulClasses.some((at) => topicScores[at]! > nearBest);
    const earlyOdds = oddsOf(this.#offers.score(this.#features.of(topicVector)));
    if (!seemsHarmful && Math.max(...earlyOdds) < HOPELESS_ODDS) return { risks: [] };
    const vector = this.#features.and(riskPieces(this.#counter, document), this.#firstPiece);
    const risks = likelyRisks(oddsOf(this.#offers.score(vector)), this.#state.ids);
    if (isAdult) return { risks: strongestRisks([...risks, { id: "adult", score: DECLARED_PROBABILITY }]) };
    if (!seemsHarmful || risks.some(({ id }) => HARMFUL_TOPICS.includes(id))) return { risks };
    const stances = this.#stances.score(vector);
    softmax(stances);
    return stances[0]! < 0.5 ? { risks, lean: this.#towardsHelp(stances) } : { risks };
  }

  /** Gives the harmful topics' probability to the subjects of help, and the rest of it to the page's other topics. */
  #towardsHelp([itself = 0, elsewhere = 0, ...ofHelp]: Float32Array): Leaning {
    return (ofClasses, { classes }) => {
      for (const at of this.#harmfulClasses) ofClasses[at] = 0;
      const left = ofClasses.reduce((sum, probability) => sum + probability, 0);
      const freed = (1 - left) / (1 - itself);
      if (left > 0) for (const at of ofClasses.keys()) ofClasses[at]! += freed * elsewhere * (ofClasses[at]! / left);
      for (const [at, topic] of this.#state.helpTopics.entries())
        ofClasses[classes.indexOf(topic)]! += freed * ofHelp[at]!;
    };
  }
}

/** Each risk is held against the classes of no risk, not against the others, so that a page with two keeps both. */
export function oddsOf(scores: Float32Array): number[] {
  const none = Math.exp(scores[0]!) + Math.exp(scores[1]!);
  const odds: number[] = [];
  for (let at = 2; at < scores.length; at++) odds.push(Math.exp(scores[at]!) / none);
  return odds;
}

export function likelyRisks(odds: readonly number[], ids: readonly RiskId[]): Risk[] {
  const least = SECOND_RISK * Math.max(...odds);
  return ids
    .flatMap((id, at) => (odds[at]! >= least ? { id, score: Math.round(1000 / (1 + 1 / odds[at]!)) / 1000 } : []))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
}
