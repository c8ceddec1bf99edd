import type { ClassScores, Evaluation } from "../evaluation.js";

/** A hierarchy keeps its branches together; flat classes go from the largest to the smallest. */
export function inReportOrder({ classes, levels }: Evaluation): ClassScores[] {
  return levels.length > 0 ? classes : classes.toSorted((a, b) => b.pages - a.pages);
}
