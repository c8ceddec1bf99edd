import type { Fitted } from "./choose-learner.js";
import type { Scorer } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";
import { type PrunedState, prunedScorer } from "./pruned-scorer.js";

/** As `scorerOf`, but a linear model starts without loading the code of any learner. */
export async function loadScorer(fitted: Fitted): Promise<Scorer> {
  const state = fitted.state as LinearState | PrunedState | null;
  if (state?.kind === "linear") return linearScorer(state);
  if (state?.kind === "pruned") return prunedScorer(state);
  const { scorerOf } = await import("./registry.js");
  return scorerOf(fitted);
}
