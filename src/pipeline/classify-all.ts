import type { TopicId } from "../core/ids.js";
import { checkOptions, SIGNAL } from "../core/options.js";
import type { Result } from "../core/result.js";
import type { Inputs } from "../sources/given-rows.js";
import { type ModelsLabels, PIPELINE_OPTIONS, type PipelineOptions } from "./options.js";
import { openPipeline } from "./pipeline.js";
import { ONLY_OPTION, type TopicChoice } from "./topic-filter.js";

export interface ClassifyAllOptions extends PipelineOptions, TopicChoice {
  /** Ends the run; the loop then throws the signal's reason. */
  signal?: AbortSignal;
}

/**
 * One result for each input, in input order. A string is an address, never a path; a row is fetched only if it has
 * neither `html` nor `text`. Inputs are read as they are needed, and leaving the loop ends all requests and threads.
 *
 * @example
 * for await (const result of classifyAll(["example.com", { id: "a", html }], { top: 3 })) console.log(result.topics);
 */
export function classifyAll<Label extends string = TopicId>(
  inputs: Inputs,
  options?: ClassifyAllOptions & ModelsLabels<Label>,
): AsyncGenerator<Result<Label>, void, undefined>;
export function classifyAll(inputs: Inputs, options?: ClassifyAllOptions): AsyncGenerator<Result, void, undefined>;
export async function* classifyAll(
  inputs: Inputs,
  given: ClassifyAllOptions = {},
): AsyncGenerator<Result, void, undefined> {
  const specs = { ...PIPELINE_OPTIONS, signal: SIGNAL, only: ONLY_OPTION };
  const { signal, only, ...options } = checkOptions("classifyAll", specs, given);
  const pipeline = await openPipeline(options);
  try {
    yield* pipeline.classifyAll(inputs, { signal, only });
  } finally {
    await pipeline.close();
  }
}
