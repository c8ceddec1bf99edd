import { isRecord, numberOption, type OptionSpec, type OptionSpecs, readOptions, textOption } from "../options.js";
import { chooseFrom, type LearnerOptions } from "./choose-learner.js";
import { singleLearners } from "./single-learners.js";

/** A member sees the features from `from` up to, but not including, `to`. */
export type Member = { learner: string; options: LearnerOptions; weight: number; from: number; to: number };

const LAST_FEATURE = 2 ** 31 - 1;

const memberFields: OptionSpecs<Member> = {
  learner: textOption("the name of a learner", "the member's learner"),
  options: {
    default: {},
    help: "the learner's options",
    expected: "an object of options",
    read: (given: unknown): LearnerOptions | undefined => (isRecord(given) ? (given as LearnerOptions) : undefined),
  },
  weight: numberOption(1, { max: 1e6 }, "how much the member's vote counts"),
  from: numberOption(0, { max: LAST_FEATURE, whole: true }, "the first feature that the member sees"),
  to: numberOption(LAST_FEATURE, { max: LAST_FEATURE, whole: true }, "the feature after its last"),
};

export const membersOption: OptionSpec<readonly Member[]> = {
  default: readMembers(["svm", { learner: "bayes", options: { complement: true } }, "rocchio"])!,
  help: "the learners that vote",
  expected:
    "names such as svm+bayes, or a list of {learner, options, weight, from, to} with from ≤ to and some weight above 0",
  read: readMembers,
};

function readMembers(given: unknown): Member[] | undefined {
  const list: unknown = typeof given === "string" ? given.split(/[\s,+]+/).filter((name) => name !== "") : given;
  if (!Array.isArray(list) || !list.every((item) => typeof item === "string" || isRecord(item))) return undefined;
  const members = list.map((item: string | object): Member => {
    const member = readOptions("A member of a vote", memberFields, typeof item === "string" ? { learner: item } : item);
    const { name, options } = chooseFrom(singleLearners, member.learner, member.options);
    return { ...member, learner: name, options };
  });
  return members.some(({ weight }) => weight > 0) && members.every(({ from, to }) => from <= to) ? members : undefined;
}
