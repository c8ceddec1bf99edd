import { UsageError } from "../core/errors.js";
import { learners } from "../core/learners/registry.js";
import { optionNamed } from "../core/options.js";
import { profileOf } from "../train/corpus-profile.js";
import { isLinksPreset, LINK_OPTIONS } from "../train/links/link-options.js";
import { planRecipes } from "../train/plan-recipes.js";
import { PRESETS } from "../train/presets.js";
import {
  ANSWER_OPTIONS,
  checkModelOptions,
  FEATURE_OPTIONS,
  MODEL_OPTIONS,
  type ModelOptions,
} from "../train/train-options.js";
import { EVALUATION_LIMITS } from "./limits.js";

/** What `train` does when no learner is named. */
const DEFAULT = "default";
const ALL = "all";
/** Compared when nothing is named: the quick ones, one of each family. */
const USUAL_LEARNERS = [DEFAULT, "svm", "logistic", "bayes", "rocchio", "knn"];
/** A candidate's settings of any other name go to its learner. */
const OWN_OPTIONS = { learner: MODEL_OPTIONS.learner, ...FEATURE_OPTIONS, ...LINK_OPTIONS, ...ANSWER_OPTIONS };

/**
 * A name may have options after colons, of `train` or of the learner, as in `svm:c=0.5:ngrams=2`. Values parted by
 * slashes, as in `c=0.1/1`, give a candidate each.
 */
export interface CandidateNames {
  /** A learner's name, `default` or `all`. */
  learners?: readonly string[];
  /** A preset's name, or `all`. */
  presets?: readonly string[];
}

/** A learner or a preset as it was written, with one value for each of its options. */
interface Written {
  readonly name: string;
  readonly settings: readonly (readonly [option: string, value: string])[];
}

/** Each candidate's name and what `train` is given for it. A bad one is refused before any page is read. */
export async function planCandidates(names: CandidateNames, shared: object): Promise<Map<string, ModelOptions>> {
  const allLearners = [DEFAULT, ...learners.keys()].filter((name) => name !== "rules");
  const presets = expand(names.presets ?? [], [...PRESETS.keys()]);
  const named = expand(names.learners ?? [], allLearners);
  const wanted = new Map<string, ModelOptions>([
    ...(named.length + presets.length > 0 ? named : expand(USUAL_LEARNERS, [])).map(
      (learner) => [textOf(learner), { ...learnerOf(learner.name), ...optionsOf(learner) }] as const,
    ),
    ...presets.map((preset) => [`preset ${textOf(preset)}`, { preset: preset.name, ...optionsOf(preset) }] as const),
  ]);
  checkCount(wanted.size);
  // Shared link options are for the candidates that read links. If there is none, they are refused.
  const someReadLinks = presets.some(({ name }) => isLinksPreset(name));
  const withoutLinks = Object.fromEntries(Object.entries(shared).filter(([name]) => !(name in LINK_OPTIONS)));
  const candidates = new Map<string, ModelOptions>();
  for (const [name, own] of wanted) {
    const inherited = someReadLinks && !isLinksPreset(own.preset) ? withoutLinks : shared;
    const options = checkModelOptions({ ...inherited, ...own });
    await planRecipes(profileOf([]), options);
    candidates.set(name, options);
  }
  return candidates;
}

function expand(texts: readonly string[], all: readonly string[]): Written[] {
  return texts
    .filter((text) => text.trim() !== "")
    .flatMap((text) => {
      const [head, ...settings] = text.trim().split(":");
      const typed = head!.trim().toLowerCase();
      let candidates = (typed === ALL ? all : [typed]).map((name): Written => ({ name, settings: [] }));
      for (const setting of settings) {
        const [option, values] = readSetting(setting, text);
        checkCount(candidates.length * values.length);
        candidates = candidates.flatMap((each) =>
          values.map((value): Written => ({ ...each, settings: [...each.settings, [option, value]] })),
        );
      }
      return candidates;
    });
}

function readSetting(setting: string, text: string): [option: string, values: string[]] {
  const [, option, values] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  if (option !== undefined) return [option.trim().replace(/^--/, ""), values!.split("/")];
  throw new UsageError("invalid-option", `${JSON.stringify(setting)} in ${JSON.stringify(text)} sets nothing.`, {
    value: text,
    remedy: "Write options as name=value after colons, such as svm:c=0.5:balance=false.",
  });
}

function checkCount(count: number): void {
  if (count <= EVALUATION_LIMITS.candidates) return;
  throw new UsageError("invalid-option", `A comparison has at most ${EVALUATION_LIMITS.candidates} candidates.`, {
    value: count,
    remedy: "Give fewer values: each combination of them is a candidate.",
  });
}

function textOf({ name, settings }: Written): string {
  return [name, ...settings.map((setting) => setting.join("="))].join(":");
}

function learnerOf(name: string): ModelOptions {
  if (name !== "rules") return name === DEFAULT ? {} : { learner: name };
  throw new UsageError("invalid-option", "Written rules learn nothing, so there is no training to compare.", {
    value: name,
    remedy: "Make a model of them with `webtaxon train --rules FILE`, and score it with `webtaxon evaluate`.",
  });
}

function optionsOf({ settings }: Written): ModelOptions {
  const own = settings.flatMap(([option, value]) => {
    const name = optionNamed(option, OWN_OPTIONS);
    return name ? [[name, value]] : [];
  });
  const learnerOptions = settings.filter(([option]) => !optionNamed(option, OWN_OPTIONS));
  return {
    ...Object.fromEntries(own),
    ...(learnerOptions.length > 0 && { learnerOptions: Object.fromEntries(learnerOptions) }),
  };
}
