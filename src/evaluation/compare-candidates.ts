import { UsageError } from "../core/errors.js";
import { learners } from "../core/learners/registry.js";
import { profileOf } from "../train/corpus-profile.js";
import { planRecipes } from "../train/plan-recipes.js";
import { PRESETS } from "../train/presets.js";
import { checkModelOptions, type ModelOptions } from "../train/train-options.js";

/** What `train` does when no learner is named. */
const DEFAULT = "default";
const ALL = "all";
/** Compared when nothing is named: the quick ones, one of each family. */
const USUAL_LEARNERS = [DEFAULT, "svm", "logistic", "bayes", "rocchio", "knn"];

export interface CandidateNames {
  /** A learner's name, with any options as in `svm:c=0.5:balance=false`; or `default`, or `all`. */
  learners?: readonly string[];
  /** A preset's name, or `all`. */
  presets?: readonly string[];
}

/** Each candidate's name and what `train` is given for it. A bad one is refused before any page is read. */
export async function planCandidates(names: CandidateNames, shared: object): Promise<Map<string, ModelOptions>> {
  const presets = expand(names.presets ?? [], [...PRESETS.keys()]);
  const allLearners = [DEFAULT, ...learners.keys()].filter((name) => name !== "rules");
  const named = expand(names.learners ?? [], allLearners);
  const wanted = [
    ...(named.length + presets.length > 0 ? named : USUAL_LEARNERS).map((name) => [name, learnerOf(name)] as const),
    ...presets.map((preset) => [`preset ${preset}`, { preset }] as const),
  ];
  const candidates = new Map<string, ModelOptions>();
  for (const [name, given] of wanted) {
    const options = checkModelOptions({ ...shared, ...given });
    await planRecipes(profileOf([]), options);
    candidates.set(name, options);
  }
  return candidates;
}

function expand(names: readonly string[], all: readonly string[]): string[] {
  const typed = names.map((name) => name.trim().replace(/^[^:]*/, (head: string) => head.toLowerCase()));
  return typed.filter(Boolean).flatMap((name) => (name === ALL ? all : [name]));
}

function learnerOf(written: string): ModelOptions {
  const [learner, ...settings] = written.split(":");
  if (learner === "rules") {
    throw new UsageError("invalid-option", "Written rules learn nothing, so there is no training to compare.", {
      value: written,
      remedy: "Make a model of them with `webtaxon train --rules FILE`, and score it with `webtaxon evaluate`.",
    });
  }
  const pairs = settings.map((setting) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (name !== undefined) return [name.trim(), value];
    throw new UsageError("invalid-option", `${JSON.stringify(setting)} in ${JSON.stringify(written)} sets nothing.`, {
      value: written,
      remedy: "Write a learner's options as name=value after colons, such as svm:c=0.5:balance=false.",
    });
  });
  return {
    ...(learner !== DEFAULT && { learner }),
    ...(pairs.length > 0 && { learnerOptions: Object.fromEntries(pairs) }),
  };
}
