import { UsageError } from "../../errors.js";

const SHAPE = 'Write a line such as "Outdoors/Climbing:" for each category, and under it "  keywords: [crag, belay]".';

export function badTaxonomy(problem: string, value: unknown, remedy: string = SHAPE): UsageError {
  return new UsageError("bad-taxonomy", problem, { value, remedy });
}
