import { wordTableIn } from "../../core/features/resources.js";
import type { Scorer } from "../../core/learners/learner.js";
import { type LinearState, linearScorer } from "../../core/learners/linear-scorer.js";
import { softmax } from "../../core/learners/softmax.js";
import type { Classifier } from "../../core/model/classifier.js";
import { Decider, type DecisionRules } from "../../core/model/decider.js";
import type { HeadState } from "../../core/model/head.js";
import { LabelTree } from "../../core/model/label-tree.js";
import { classifierOfContent } from "../encode-model-file.js";
import { DEFAULT_NAME } from "../train-classifier.js";
import type { TrainingSummary } from "../training-summary.js";
import { wilsonInterval } from "../wilson-interval.js";
import { keywordFeatures } from "./category-features.js";
import { choosePages } from "./choose-pages.js";
import { type Checks, checksOf, type Lesson } from "./lesson.js";
import type { Known } from "./self-trainer.js";
import { joinedVectors, type PageVectors, type TeachingPages } from "./teaching-pages.js";
import type { WrittenModel } from "./written-model.js";

/** Accuracy on the checks, with a 95% interval. */
export interface CheckedScore {
  readonly accuracy: number;
  readonly right: number;
  readonly total: number;
  readonly low: number;
  readonly high: number;
}

export interface Confusion {
  readonly label: string;
  readonly answer: string;
  readonly pages: readonly number[];
}

export interface Question {
  readonly page: number;
  /** Drawn at random, for the score. */
  readonly isCheck: boolean;
}

interface Fit {
  readonly pages: TeachingPages;
  readonly lesson: Lesson;
  readonly known: Known;
  readonly written: WrittenModel;
  readonly classes: readonly string[];
  readonly state: LinearState;
  readonly rules: DecisionRules;
  /** Of each labelled page, from a fit that had not seen its label. */
  readonly heldOut: ReadonlyMap<number, Float32Array>;
}

/** One question in this many is a check. */
const CHECK_EVERY = 4;
/** From scores to log-odds, to weigh doubts. The calibration may be so flat or steep that all pages seem alike. */
const DOUBT_SCALE = 12;
/** For people to read: a linear model is scored alike whatever fitted it. */
const LEARNER = "ridge";

/** What `teach` has learnt. It holds until a page is added. */
export class Teaching {
  /** The categories that can be answered: those without children, sorted. */
  readonly labels: readonly string[];
  readonly unknownWords: readonly string[];
  /** Undefined until a check has been labelled. */
  readonly score: CheckedScore | undefined;
  /** The held-out mistakes on all labelled pages, the most frequent first. */
  readonly confusions: readonly Confusion[];
  readonly #fit: Fit;
  readonly #vectors: PageVectors;
  readonly #tree: LabelTree;
  readonly #decider: Decider;
  readonly #scorer: Scorer;
  readonly #checks: Checks;

  constructor(fit: Fit) {
    const { pages, classes, known } = fit;
    this.#fit = fit;
    this.#vectors = pages.vectors();
    this.#tree = new LabelTree(classes);
    this.#decider = new Decider(this.#tree, fit.rules);
    this.#scorer = linearScorer(fit.state);
    this.#checks = checksOf(fit.lesson, known, pages.size);
    this.labels = classes;
    this.unknownWords = fit.written.profiles.unknownWords;
    const mistakes = this.#mistakes();
    const total = this.#checks.labelled.length;
    const right = this.#checks.labelled.filter((page) => !mistakes.has(page)).length;
    this.score =
      total > 0 ? { accuracy: right / total, right, total, ...wilsonInterval(right / total, total) } : undefined;
    this.confusions = confusionsOf(mistakes);
  }

  /** The model's best answers for a page, as `classify` gives them; none where it is unsure. */
  answersFor(page: number, top: number = 1): { label: string; score: number }[] {
    if (this.#isUnread(page)) return [];
    const { accepted, probabilities } = this.#decider.decide(this.#scoresOf(page));
    return [...accepted, ...(top > 1 ? this.#decider.runnersUp(accepted, top - 1) : [])].map((label) => ({
      label: this.#tree.labels[label]!,
      score: Math.round(probabilities[label]! * 1000) / 1000,
    }));
  }

  /** The pages to label next: those that will teach most, and among them the checks. */
  nextPages(count: number, { only }: { only?: "checks" } = {}): Question[] {
    const { labelled, waiting } = this.#checks;
    const { labels } = this.#fit.known;
    const isCheck: boolean[] = [];
    for (let checks = labelled.length; isCheck.length < Math.min(count, waiting.length); ) {
      const asked = labels.size + isCheck.length + 1;
      // Where many pages came with labels, checks catch up at every second question.
      isCheck.push(only === "checks" || (asked % 2 === 0 && (checks + 1) * CHECK_EVERY <= asked));
      if (isCheck.at(-1)) checks++;
    }
    const checks = waiting.slice(0, isCheck.filter(Boolean).length);
    const chosen = this.#choose(
      waiting.slice(checks.length),
      [...checks, ...labels.keys()],
      isCheck.length - checks.length,
    );
    return isCheck.map((isCheck) => ({ page: (isCheck ? checks : chosen).shift()!, isCheck }));
  }

  async toModel(name: string = DEFAULT_NAME): Promise<Classifier> {
    const { pages, written, classes, state, rules } = this.#fit;
    const { content, resources } = pages.bundled;
    const keywords = await keywordFeatures(written.profiles.keywords, resources);
    const features = [...pages.knownState, ...this.#vectors.terms.state(), ...keywords];
    const blocks = features.map(({ kind, prefix, weight, unitLength }) => ({ kind, prefix, weight, unitLength }));
    const { score } = this;
    const topics: HeadState = {
      ...rules,
      classes,
      features,
      learners: { ofClasses: { learner: LEARNER, state }, ofRoots: null, rootWeight: 0, givesShares: false },
      recipe: { blocks, learner: LEARNER, answers: "one" },
      validation: score ? { measure: "accuracy", score: score.accuracy, rows: score.total } : null,
    };
    const { reading } = pages;
    const knowledge = wordTableIn(resources).state;
    return classifierOfContent({
      name,
      reading,
      languages: content.languages,
      topics,
      knowledge,
      training: this.#summary(),
    });
  }

  #scoresOf(page: number): Float32Array {
    const { vectors, featureCount } = this.#vectors;
    return this.#scorer.score(joinedVectors(vectors[page]!, this.#fit.written.keywordVectors[page]!, featureCount));
  }

  /** The word table does not read it, and it has none of the terms and keywords. */
  #isUnread(page: number): boolean {
    const { pages, written } = this.#fit;
    const hasTerms = this.#vectors.vectors[page]!.indices.at(-1)! >= pages.known.size;
    return !pages.kept[page]!.isCovered && !hasTerms && written.keywordVectors[page]!.indices.length === 0;
  }

  #choose(unlabelled: readonly number[], labelled: readonly number[], count: number): number[] {
    if (count === 0) return [];
    const doubtful = unlabelled.map((page) => {
      const shares = this.#scoresOf(page).map((score) => score * DOUBT_SCALE);
      softmax(shares);
      shares.sort();
      return { page, doubt: 1 - (shares.at(-1)! - shares.at(-2)!) };
    });
    return choosePages(this.#vectors, doubtful, labelled, count);
  }

  #mistakes(): Map<number, Omit<Confusion, "pages">> {
    const { known, heldOut, classes } = this.#fit;
    const mistakes = new Map<number, Omit<Confusion, "pages">>();
    for (const [page, own] of known.labels) {
      const answer = this.#tree.labels[this.#decider.decide(heldOut.get(page)!).accepted[0]!]!;
      if (!own.some((at) => classes[at] === answer)) mistakes.set(page, { label: classes[own[0]!]!, answer });
    }
    return mistakes;
  }

  #summary(): TrainingSummary {
    const { pages, lesson, known, classes } = this.#fit;
    const counts = classes.map(() => 0);
    for (const own of known.labels.values()) for (const at of own) counts[at]!++;
    const keys = [...known.labels.keys()].flatMap((page) => pages.kept[page]!.keys);
    const keywords = lesson.categories.reduce((sum, category) => sum + category.keywords.length, 0);
    return {
      ...pages.book.summary(),
      classes: classes.map((name, at) => ({ name, count: counts[at]! })).filter(({ count }) => count > 0),
      lostLabels: [],
      seed: lesson.seed ?? 0,
      preset: null,
      pageKeys: Float64Array.from(new Set([...keys, ...pages.book.pageKeys()])).sort(),
      taxonomy: { keywords, unlabelled: pages.size - known.labels.size, unknownWords: this.unknownWords },
    };
  }
}

function confusionsOf(mistakes: ReadonlyMap<number, Omit<Confusion, "pages">>): Confusion[] {
  const confusions = new Map<string, Confusion & { pages: number[] }>();
  for (const [page, mistake] of mistakes) {
    const key = JSON.stringify(mistake);
    if (!confusions.get(key)?.pages.push(page)) confusions.set(key, { ...mistake, pages: [page] });
  }
  return [...confusions.values()].sort((a, b) => b.pages.length - a.pages.length);
}
