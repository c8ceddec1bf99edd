import { argmax } from "../learners/softmax.js";
import { type Calibration, calibrate, type ScoreCurve, type SeveralLabelsCalibration } from "./calibration.js";
import { damagedModel } from "./decode-model-file.js";
import { type LabelTree, NO_PARENT } from "./label-tree.js";

export type DecisionRules = {
  readonly calibration: Calibration;
  readonly flat: boolean;
  readonly giveWay: number;
  /** With one label a page in training: another root of at least this probability is accepted too. */
  readonly secondTopic?: number;
  readonly hard?: boolean;
  /** The least probability of the best root at which there is an answer, unless the caller names another. */
  readonly minScore?: number;
  /** Applied to what a result reports and `minScore` is held against; it changes no choice of label. */
  readonly curve?: ScoreCurve;
};

export interface Prediction {
  /** One for each of the tree's labels; a parent's includes its children's. Valid until the next prediction. */
  readonly probabilities: Float32Array;
  /** At least one label, best first, and none beside its own ancestor. */
  readonly accepted: readonly number[];
}

/** Changes the classes' probabilities in place, by what is known besides their scores. */
export type Leaning = (ofClasses: Float32Array, tree: LabelTree) => void;

/** Turns any learner's scores into probabilities and answers. */
export class Decider {
  private readonly ofClasses: Float32Array;
  private readonly ofLabels: Float32Array;

  constructor(
    private readonly tree: LabelTree,
    private readonly rules: DecisionRules,
  ) {
    this.ofClasses = new Float32Array(tree.classes.length);
    this.ofLabels = new Float32Array(tree.labels.length);
  }

  decide(scores: Float32Array, leanings: readonly Leaning[] = []): Prediction {
    const { calibration } = this.rules;
    calibrate(scores, calibration, this.ofClasses);
    if (hasNaN(this.ofClasses)) throw damagedModel("The model", "it gives scores that are not numbers");
    for (const lean of leanings) lean(this.ofClasses, this.tree);
    this.gatherUpwards();
    const accepted = calibration.answers === "one" ? this.bestAndRivals() : this.allAccepted(calibration);
    if (this.rules.hard) this.harden(accepted);
    return { probabilities: this.ofLabels, accepted };
  }

  /** The next best labels of the latest prediction, none of them beside an ancestor or a descendant. */
  runnersUp(accepted: readonly number[], count: number): number[] {
    const listed = [...accepted];
    const left = this.ofClasses.slice();
    // Few are wanted, so taking the best again and again is quicker than a sort.
    for (let taken = 0; taken < left.length && listed.length - accepted.length < count; taken++) {
      let best = 0;
      for (let at = 1; at < left.length; at++) if (left[at]! > left[best]!) best = at;
      left[best] = Number.NEGATIVE_INFINITY;
      const label = this.tree.labelOfClass[best]!;
      if (!listed.some((other) => this.tree.areRelated(label, other))) listed.push(label);
    }
    return this.bestFirst(listed.slice(accepted.length));
  }

  private gatherUpwards(): void {
    const { ofClasses, ofLabels } = this;
    const { labelOfClass, parents } = this.tree;
    const canOverlap = this.rules.calibration.answers === "several";
    ofLabels.fill(0);
    for (let at = 0; at < ofClasses.length; at++) ofLabels[labelOfClass[at]!] = ofClasses[at]!;
    for (let label = ofLabels.length - 1; label >= 0; label--) {
      const parent = parents[label]!;
      if (parent === NO_PARENT) continue;
      const overlap = canOverlap ? ofLabels[parent]! * ofLabels[label]! : 0;
      ofLabels[parent] = Math.min(1, ofLabels[parent]! + ofLabels[label]! - overlap);
    }
  }

  private harden(accepted: readonly number[]): void {
    this.ofLabels.fill(0);
    for (const start of accepted) {
      for (let label = start; label !== NO_PARENT; label = this.tree.parents[label]!) this.ofLabels[label] = 1;
    }
  }

  private bestAndRivals(): number[] {
    const { ofLabels, tree } = this;
    const best = this.best();
    const { secondTopic } = this.rules;
    if (secondTopic === undefined) return [best];
    const rivals = tree.roots.filter((root) => ofLabels[root]! >= secondTopic && root !== tree.rootOf(best));
    if (rivals.length === 0) return [best];
    const seconds = rivals.map((root) => this.descendFrom(root));
    // A softmax has its labels exclude each other. On held-out pages a second topic of 0.2 is right 0.45 of the time.
    for (const label of seconds) ofLabels[label] = Math.min(Math.sqrt(ofLabels[label]!), ofLabels[best]!);
    return [best, ...this.bestFirst(seconds)];
  }

  private best(): number {
    if (this.rules.flat) return this.tree.labelOfClass[argmax(this.ofClasses)]!;
    return this.descendFrom(this.likeliestOf(this.tree.roots));
  }

  private descendFrom(start: number): number {
    const { ofLabels, tree } = this;
    let label = start;
    while (tree.children[label]!.length > 0) {
      const child = this.likeliestOf(tree.children[label]!);
      let own = ofLabels[label]!;
      for (const sibling of tree.children[label]!) own -= ofLabels[sibling]!;
      if (ofLabels[child]! < own || ofLabels[child]! < this.rules.giveWay * ofLabels[label]!) break;
      label = child;
    }
    return label;
  }

  private allAccepted({ thresholds, parentThreshold }: SeveralLabelsCalibration): number[] {
    const { ofClasses, ofLabels, tree } = this;
    const reached: number[] = [];
    for (let at = 0; at < ofClasses.length; at++) {
      if (ofClasses[at]! >= thresholds[at]!) reached.push(tree.labelOfClass[at]!);
    }
    for (let label = 0; label < ofLabels.length && !this.rules.flat; label++) {
      const isSureParent = tree.children[label]!.length > 0 && ofLabels[label]! >= parentThreshold;
      if (isSureParent && !reached.includes(label)) reached.push(label);
    }
    const deepest = reached.filter((label) => !reached.some((other) => other !== label && tree.isWithin(other, label)));
    return deepest.length > 0 ? this.bestFirst(deepest) : [this.best()];
  }

  private likeliestOf(labels: readonly number[]): number {
    let best = labels[0]!;
    for (const label of labels) if (this.ofLabels[label]! > this.ofLabels[best]!) best = label;
    return best;
  }

  private bestFirst(labels: number[]): number[] {
    return labels.sort((a, b) => this.ofLabels[b]! - this.ofLabels[a]!);
  }
}

/** A loop, since `some` takes a fiftieth of a short text's time. */
function hasNaN(values: Float32Array): boolean {
  for (let at = 0; at < values.length; at++) if (Number.isNaN(values[at])) return true;
  return false;
}

export const ADULT = "adult";
/** A site gains nothing by a false adult label, but a template may carry one by mistake. */
export const DECLARED_PROBABILITY = 0.95;

/** The prediction for a page that declares itself adult, whatever its words say. */
export function withAdultFirst({ probabilities, accepted }: Prediction, tree: LabelTree): Prediction {
  const adult = tree.indexOf(ADULT);
  if (tree.isWithin(accepted[0]!, adult) && probabilities[accepted[0]!]! >= DECLARED_PROBABILITY) {
    return { probabilities, accepted };
  }
  const raised = probabilities.slice();
  raised[adult] = Math.max(raised[adult]!, DECLARED_PROBABILITY);
  return { probabilities: raised, accepted: [adult] };
}
