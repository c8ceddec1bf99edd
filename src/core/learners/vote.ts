import { choiceOption, numberOption } from "../options.js";
import { type Fitted, learnerNamed } from "./choose-learner.js";
import { faintPriors, rowWeight, sumOf, weightedRows } from "./class-totals.js";
import type { FitContext, Learner, Scorer, TrainingSet } from "./learner.js";
import { Random } from "./random.js";
import { singleLearners } from "./single-learners.js";
import { argmax, softmax } from "./softmax.js";
import { featureRange, type SparseVector } from "./sparse-vector.js";
import { type Member, membersOption } from "./vote-members.js";

export type VoteOptions = { members: readonly Member[]; combine: "proportional" | "majority"; bags: number };

type Voter = Fitted & {
  readonly weight: number;
  readonly from: number;
  readonly to: number;
  /** Turns the member's scores into log-odds; 0 where they are shares already. */
  readonly sharpness: number;
};
export type VoteState = {
  readonly voters: readonly Voter[];
  readonly combine: VoteOptions["combine"];
  readonly priors: Float32Array;
};

/** The log-odds that a member's usual lead over its runner-up, on its own training rows, stands for. */
const USUAL_LEAD = 6;
const LEAD_SAMPLE = 200;
/** In a majority vote, the part of a ballot that is still split by probability, to settle ties. */
const TIE_BREAK = 1e-3;

export const vote: Learner<VoteOptions, VoteState> = {
  summary: "a weighted vote of other learners, optionally with bagging",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "shares",
  options: {
    members: membersOption,
    combine: choiceOption(["proportional", "majority"], "split a member's vote by its probabilities, or cast it whole"),
    bags: numberOption(0, { max: 500, whole: true }, "train each member on this many bootstrap samples; 0 for none"),
  },
  fit: fitVote,
  load: voteScorer,
};

/** Bagging is Breiman's (1996), with a row drawn n times standing as one row of n times the weight. */
function fitVote(set: TrainingSet, options: VoteOptions, context: FitContext): VoteState {
  const random = new Random(context.seed);
  const members = options.members.filter(({ weight }) => weight > 0);
  const copies = Math.max(1, options.bags);
  const voters: Voter[] = [];
  for (const member of members) {
    const learner = learnerNamed(singleLearners, member.learner);
    const to = Math.min(member.to, set.featureCount);
    const from = Math.min(member.from, to);
    const part = {
      ...set,
      featureCount: to - from,
      vectors: set.vectors.map((vector) => featureRange(vector, from, to)),
    };
    const names =
      to - from === set.featureCount
        ? context.names
        : context.names && { classes: context.names.classes, features: context.names.features.slice(from, to) };
    for (let copy = 0; copy < copies; copy++) {
      const state = learner.fit(options.bags > 0 ? bootstrap(part, random) : part, member.options, {
        seed: random.below(2 ** 31),
        names,
        onProgress: (share: number): void => context.onProgress?.((voters.length + share) / (members.length * copies)),
      });
      const fixedSharpness = learner.scores === "log-odds" ? 1 : 0;
      const sharpness =
        learner.scores === "margins" ? USUAL_LEAD / usualLead(learner.load(state), part) : fixedSharpness;
      voters.push({ learner: member.learner, state, weight: member.weight / copies, from, to, sharpness });
    }
  }
  return { voters, combine: options.combine, priors: faintPriors(set) };
}

function bootstrap(set: TrainingSet, random: Random): TrainingSet {
  const rows = weightedRows(set);
  const weights = new Float32Array(set.vectors.length);
  for (let draw = 0; draw < rows.length; draw++) {
    const row = rows[random.below(rows.length)]!;
    weights[row]! += rowWeight(set, row);
  }
  return { ...set, weights };
}

function usualLead(scorer: Scorer, set: TrainingSet): number {
  const stride = Math.ceil(set.vectors.length / LEAD_SAMPLE);
  const leads = set.vectors
    .filter((vector, row) => row % stride === 0 && vector.indices.length > 0)
    .map((vector) => scorer.score(vector).sort())
    .map((scores) => scores.at(-1)! - (scores.at(-2) ?? scores.at(-1)!));
  return Math.max(1e-9, sumOf(leads) / leads.length || 1);
}

function voteScorer({ voters, combine, priors }: VoteState): Scorer {
  const members = voters.map((voter) => ({
    ...voter,
    scorer: learnerNamed(singleLearners, voter.learner).load(voter.state),
  }));
  // Members abstain on the empty page that a model is tried on when it loads, so each is tried here.
  for (const { scorer, from, to } of members) {
    const length = Math.min(1, to - from);
    const scores = scorer.score({ indices: new Int32Array(length), values: new Float32Array(length).fill(1) });
    if (scores.length !== priors.length) throw new Error("a member does not match the vote");
  }
  const allWeight = sumOf(voters.map(({ weight }) => weight));
  return {
    score(vector: SparseVector): Float32Array {
      const tally = priors.slice();
      for (const { scorer, weight, from, to, sharpness } of members) {
        const part = featureRange(vector, from, to);
        // A member whose section is missing from the page, or that knows none of its terms, abstains.
        if (part.indices.length === 0) continue;
        const ballot = ballotOf(scorer.score(part), sharpness, combine);
        for (let k = 0; k < tally.length; k++) tally[k]! += (ballot[k]! * weight) / allWeight;
      }
      return tally;
    },
    weightOf(feature: number, classIndex: number): number {
      let sum = 0;
      for (const { scorer, weight, from, to, sharpness } of members) {
        if (feature < from || feature >= to) continue;
        sum += (scorer.weightOf?.(feature - from, classIndex) ?? 0) * weight * (sharpness || 1);
      }
      return sum / allWeight;
    },
  };
}

function ballotOf(scores: Float32Array, sharpness: number, combine: VoteOptions["combine"]): Float32Array {
  // Shares that add up to less than 1 are a member's doubt, and stay so.
  const factor = sharpness || 1 / Math.max(1, sumOf(scores));
  const ballot = scores.map((score) => score * factor);
  if (sharpness > 0) softmax(ballot);
  if (combine === "proportional" || sumOf(ballot) < TIE_BREAK) return ballot;
  const winner = argmax(ballot);
  return ballot.map((share, k) => TIE_BREAK * share + (k === winner ? 1 - TIE_BREAK : 0));
}
