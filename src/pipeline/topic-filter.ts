import { UsageError } from "../core/errors.js";
import { isAncestorLabel, lastStepOf, rootOf } from "../core/model/label-tree.js";
import type { Model } from "../core/model/model.js";
import { type OptionSpec, plainOption } from "../core/options.js";
import type { Result } from "../core/result.js";

export interface TopicChoice {
  /** Leaves out every result that has none of these topics, or one under them. */
  only?: string | readonly string[];
}

export const ONLY_OPTION: OptionSpec<TopicChoice["only"]> = plainOption(
  "a topic's id, or a list of them",
  (given) => [given].flat().length > 0 && [given].flat().every((id) => typeof id === "string"),
);

type Choice = TopicChoice & { minScore?: number };

/** As `isInTopics`, but it refuses a topic that the model lacks, which would match nothing. */
export function topicFilter(model: Model, choice: Choice): (result: Result) => boolean {
  checkTopics(model, choice);
  return isInTopics(choice);
}

export function isInTopics({ only, minScore = 0 }: Choice): (result: Result) => boolean {
  if (only === undefined) return () => true;
  const wanted = [only].flat();
  return ({ topics }) =>
    topics.some(({ id, score, runnerUp }, at) => {
      const holds = (label: string): boolean => label === id || isAncestorLabel(label, id);
      // The best root has passed `minScore` already, though the topic under it may be less likely.
      return !runnerUp && (score >= minScore ? wanted.some(holds) : at === 0 && wanted.includes(rootOf(id)));
    });
}

export function checkTopics({ labels }: Model, { only = [] }: TopicChoice): void {
  const typed = [only].flat().find((topic) => !labels.includes(topic));
  if (typed === undefined) return;
  const step = lastStepOf(typed).toLowerCase();
  const near = labels.filter((label) => step !== "" && lastStepOf(label).toLowerCase().includes(step));
  const roots = labels.filter((label) => label === rootOf(label));
  throw new UsageError("unknown-topic", `The model has no topic ${JSON.stringify(typed.slice(0, 100))}.`, {
    value: typed,
    remedy: near.length > 0 ? `Did you mean ${near.slice(0, 3).join(" or ")}?` : `Its roots are ${roots.join(", ")}.`,
  });
}
