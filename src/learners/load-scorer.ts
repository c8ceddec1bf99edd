import type { Fitted } from "./choose-learner.js";
import type { Scorer } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";

/** As `scorerOf`, but a linear model starts without loading the code of any learner. */
export async function loadScorer(fitted: Fitted): Promise<Scorer> {
  const state = fitted.state as Partial<LinearState> | null;
  if (state?.kind === "linear") return linearScorer(state as LinearState);
  const { scorerOf } = await import("./registry.js");
  return scorerOf(fitted);
}
