import { argmax } from "../../core/learners/softmax.js";
import { writeLeads } from "../../core/model/calibration.js";

/** More of one category would teach little, and take long. */
const MOST_A_CATEGORY = 1000;

export interface Pick {
  readonly row: number;
  readonly category: number;
  /** How far the category's score lies above the next best. */
  readonly lead: number;
}

/** The surest share of the rows of each category. A threshold for all would starve the categories that score low. */
export function pickExamples(rows: readonly number[], scoresOf: (row: number) => Float32Array, share: number): Pick[] {
  const byCategory = new Map<number, Pick[]>();
  for (const row of rows) {
    const scores = scoresOf(row);
    const leads = new Float32Array(scores.length);
    writeLeads(scores, leads);
    const category = argmax(scores);
    const pick = { row, category, lead: leads[category]! };
    if (pick.lead > 0 && !byCategory.get(category)?.push(pick)) byCategory.set(category, [pick]);
  }
  return [...byCategory.values()].flatMap((picks) =>
    picks.sort((a, b) => b.lead - a.lead).slice(0, Math.min(MOST_A_CATEGORY, Math.floor(share * picks.length))),
  );
}
